import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Live } from '@pallu/sdk/admin';
import { Card, Chips, CopyField, WhatsAppButton } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../../components/use-action';
import { updateLive } from '../../../data/lives';
import { paths } from '../../../data/paths';

const HOURS = [1, 3, 12, 24, 48];

export function Sharing({ live }: { live: Live }): ReactElement {
  const { _id, title, url, holdHours, ended } = live;
  const hold = useAction((hours: string) => updateLive(_id, { holdHours: Number(hours) }));
  const words = (count: number): string =>
    t('{count, plural, one {# hour} other {# hours}}', { count });
  return (
    <>
      <Card
        title={t('The shoppers’ page')}
        description={t('Put this link in your live. Shoppers can book there by themselves.')}
      >
        <CopyField label={t('Link')} value={url} />
        <div className="inline">
          <WhatsAppButton phone="" message={`${title}\n${url}`}>
            {t('Share on WhatsApp')}
          </WhatsAppButton>
          {!ended && (
            <Button component={Link} variant="default" to={paths.broadcastAbout('live', _id)}>
              {t('Tell customers')}
            </Button>
          )}
        </div>
      </Card>
      <Card
        title={t('Time to pay')}
        description={t(
          'It starts at each booking, and again when the live ends. Earlier bookings are not made shorter.',
        )}
      >
        <Chips
          label={t('Time to pay')}
          wraps
          options={Object.fromEntries([...HOURS, holdHours].map((hours) => [hours, words(hours)]))}
          value={String(holdHours)}
          onChange={(hours) => hold.run(hours)}
        />
      </Card>
    </>
  );
}
