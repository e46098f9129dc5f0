import { t } from '@pallu/messages';
import type { LiveVisit } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRupees } from '../../data/currency';
import { orderPath } from '../../data/paths';
import classes from './Live.module.css';

/** It is always there, so that no piece moves when she books. */
export function RunningBill({ visit }: { visit: LiveVisit | undefined }): ReactElement {
  const rupees = useRupees();
  const { bills = [], claims = [] } = visit ?? {};
  const bill = bills.find(({ payNow }) => payNow > 0) ?? bills.at(-1);
  const numbers = claims.flatMap(({ status, number }) => (status === 'booked' ? number : []));
  return (
    <section className={classes.bill} data-bottom-bar aria-label={t('Your bill')}>
      <p className="small" role="status">
        {bill
          ? t('Booked for you: no. {numbers}', { numbers: numbers.join(', ') })
          : t('Nothing is booked yet')}
      </p>
      {bill && (
        <Link className="button" to={orderPath(bill.token)}>
          {bill.payNow > 0
            ? t('Pay {amount}', { amount: rupees(bill.payNow) })
            : t('See your order')}
        </Link>
      )}
    </section>
  );
}
