import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Reply } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRupees } from '../../data/currency';
import { orderPath } from '../../data/paths';
import classes from './Reseller.module.css';

export function Statement({
  statement: { marginDue, orders, payouts },
}: {
  statement: Reply<'getResellerPage'>;
}): ReactElement {
  const rupees = useRupees();
  const amount = rupees(Math.abs(marginDue));
  return (
    <details className={`panel ${classes.statement}`}>
      <summary>
        {marginDue < 0
          ? t('Your orders. You owe {amount} of margin back.', { amount })
          : t('Your orders. Margin due to you: {amount}.', { amount })}
      </summary>
      {orders.map(({ number, token, name, earned, text, createdAt }) => (
        <div key={number} className={classes.entry}>
          <div>
            <Link to={orderPath(token)} className="text-action">{`#${number} ${name}`}</Link>
            <p className="muted small">{`${formatDate(createdAt)} · ${text}`}</p>
          </div>
          <span className="figures">{rupees(earned)}</span>
        </div>
      ))}
      {payouts.map(({ _id, amount: paid, createdAt }) => (
        <div key={_id} className={classes.entry}>
          {paid > 0
            ? t('Paid to you on {date}', { date: formatDate(createdAt) })
            : t('You paid back on {date}', { date: formatDate(createdAt) })}
          <span className="figures">{rupees(-paid)}</span>
        </div>
      ))}
    </details>
  );
}
