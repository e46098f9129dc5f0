import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { CopyField } from '../../../components/CopyField';
import { FEEDS } from '../../../data/settings';

export function Feeds(): ReactElement {
  return (
    <>
      <Card
        title="Instagram, Facebook and WhatsApp"
        description="In Meta’s Commerce Manager, add this to your catalogue as a scheduled data feed. Choose hourly, so that sold pieces leave soon."
      >
        <CopyField label="Meta feed" value={FEEDS.meta} />
      </Card>
      <Card
        title="Google Shopping"
        description="In Google Merchant Center, add products from a file and give this link."
      >
        <CopyField label="Google feed" value={FEEDS.google} />
      </Card>
    </>
  );
}
