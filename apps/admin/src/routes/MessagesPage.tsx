import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { useMessagesToSend } from '../data/messages';
import { useMay } from '../data/session';
import { OpenReplies } from '../features/people/messages/OpenReplies';
import { TapQueue } from '../features/people/messages/TapQueue';

export function MessagesPage(): ReactElement {
  const seesReplies = useMay('customers');
  const maySkipAll = useMay('orders');
  return (
    <Page
      narrow
      title={t('Messages')}
      description={t(
        'Each tap opens WhatsApp with the next message typed. Send it, and come back.',
      )}
    >
      {seesReplies && <OpenReplies />}
      <Loaded query={useMessagesToSend()}>
        {(queue) => <TapQueue queue={queue} maySkipAll={maySkipAll} />}
      </Loaded>
    </Page>
  );
}
