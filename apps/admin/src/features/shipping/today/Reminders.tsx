import { Button } from '@mantine/core';
import { counted, formatMoney } from '@pallu/rules';
import type { Today } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../../components/Notice';
import { useAction } from '../../../components/use-action';
import { signInToCourier } from '../../../data/bookings';
import { failedMailQuery } from '../../../data/failed-mail';
import { ticketsQuery } from '../../../data/inbox';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { closeStrayPayment } from '../../../data/today';

/** What waits outside the queues, and only while it does. */
export function Reminders({
  today: { courierService, strayPayments = [] },
}: {
  today: Today;
}): ReactElement {
  const [seesCustomers, seesSettings] = [useMay('customers'), useMay('settings')];
  const tickets =
    useQuery({ ...ticketsQuery({ status: 'open', limit: 1 }), enabled: seesCustomers }).data
      ?.total ?? 0;
  const failedMail = useQuery({ ...failedMailQuery, enabled: seesSettings }).data?.length ?? 0;
  const signIn = useAction(signInToCourier, { done: (message) => message });
  const closeStray = useAction(closeStrayPayment);

  return (
    <>
      {strayPayments.map(({ id, amount }) => (
        <Notice key={id} tone="bad">
          Someone paid {formatMoney(amount)} online, but the shop does not have her order. Find {id}{' '}
          in Razorpay. Then make the order again, or refund her there.
          <Button
            variant="default"
            size="compact-sm"
            loading={closeStray.busy}
            onClick={() => closeStray.run(id)}
          >
            Done
          </Button>
        </Notice>
      ))}
      {seesSettings && courierService?.signInRefused && (
        <Notice tone="bad">
          {courierService.name} refused the shop’s sign-in, so nothing is booked or tracked. Have
          its email and password put right first: more wrong tries lock the account.
          <Button
            variant="default"
            size="compact-sm"
            loading={signIn.busy}
            onClick={() => signIn.run()}
          >
            Sign in again
          </Button>
        </Notice>
      )}
      {tickets > 0 && (
        <Notice>
          <Link to={paths.tickets}>{counted(tickets, 'open ticket')}</Link>
        </Notice>
      )}
      {failedMail > 0 && (
        <Notice tone="warning">
          <Link to={paths.mail}>{counted(failedMail, 'mail')} could not be sent.</Link>
        </Notice>
      )}
    </>
  );
}
