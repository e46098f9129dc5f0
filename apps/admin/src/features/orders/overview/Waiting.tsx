import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { Notice } from '../../../components/Notice';
import { ticketsQuery } from '../../../data/inbox';
import { failedMailQuery } from '../../../data/failed-mail';
import { paths } from '../../../data/paths';
import { orderWorkQuery } from '../../../data/reports';
import { counted } from '../../../data/words';
import classes from './Waiting.module.css';

/** Everything that waits for the seller, each a tap from its list. */
export function Waiting(): ReactElement {
  const work = useQuery(orderWorkQuery);
  const openTickets = useQuery(ticketsQuery({ status: 'open', limit: 1 })).data?.total;
  const failedMail = useQuery(failedMailQuery).data?.length ?? 0;

  return (
    <Loaded query={work}>
      {({ toPack, toDispatch, needAttention }) => (
        <>
          <div className={classes.tiles}>
            {[
              { label: 'To pack', count: toPack, to: `${paths.orders}?view=processing` },
              { label: 'To dispatch', count: toDispatch, to: `${paths.orders}?view=packed` },
              {
                label: 'Orders that need you',
                count: needAttention,
                to: `${paths.orders}?view=attention`,
              },
              { label: 'Open tickets', count: openTickets, to: paths.tickets },
            ].map(({ label, count, to }) => (
              <Link key={label} to={to} data-waiting={count ? true : undefined}>
                <span className="figures">{count ?? '…'}</span> {label}
              </Link>
            ))}
          </div>
          {failedMail > 0 && (
            <Notice tone="warning">
              <Link to={paths.mail}>{counted(failedMail, 'mail')} could not be sent.</Link>
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
