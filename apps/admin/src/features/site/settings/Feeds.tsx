import { t } from '@pallu/messages';
import { Card, CopyField } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { FEEDS } from '../../../data/settings';

export function Feeds(): ReactElement {
  return (
    <>
      <Card
        title={t('Instagram, Facebook and WhatsApp')}
        description={t(
          'In Meta’s Commerce Manager, add this to your catalogue as a scheduled data feed. Choose hourly, so that sold pieces are removed soon.',
        )}
      >
        <CopyField label={t('Meta feed')} value={FEEDS.meta} />
      </Card>
      <Card
        title={t('Google Shopping')}
        description={t('In Google Merchant Center, add products from a file and give this link.')}
      >
        <CopyField label={t('Google feed')} value={FEEDS.google} />
      </Card>
    </>
  );
}
