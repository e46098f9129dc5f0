import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Today } from '@pallu/sdk';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { signInToCourier } from '../../../data/bookings';
import { useMay } from '../../../data/session';
import { closeStrayPayment } from '../../../data/today';

/** What waits outside the queues, and only while it does. */
export function Reminders({
  today: { courierService, strayPayments = [], troubles = [] },
}: {
  today: Today;
}): ReactElement {
  const seesSettings = useMay('settings');
  const signIn = useAction(signInToCourier, { done: (message) => message });
  const closeStray = useAction(closeStrayPayment);

  return (
    <>
      {troubles.map((trouble) => (
        <Notice key={trouble} tone="bad">
          <strong>{trouble}</strong>
          <div>{t('Tell whoever runs your server.')}</div>
        </Notice>
      ))}
      {strayPayments.map(({ id, amount }) => (
        <Notice key={id} tone="bad">
          {t(
            'Someone paid {amount} online, but the shop does not have her order. Find {paymentId} in Razorpay. Then make the order again, or refund her there.',
            { amount: formatRupees(amount), paymentId: id },
          )}
          <Button
            variant="default"
            size="compact-sm"
            loading={closeStray.busy}
            onClick={() => closeStray.run(id)}
          >
            {t('Done')}
          </Button>
        </Notice>
      ))}
      {seesSettings && courierService?.signInRefused && (
        <Notice tone="bad">
          {t(
            '{service} refused the shop’s sign-in, so nothing is booked or tracked. Get its email and password fixed first. More wrong tries will lock the account.',
            { service: courierService.name },
          )}
          <Button
            variant="default"
            size="compact-sm"
            loading={signIn.busy}
            onClick={() => signIn.run()}
          >
            {t('Sign in again')}
          </Button>
        </Notice>
      )}
    </>
  );
}
