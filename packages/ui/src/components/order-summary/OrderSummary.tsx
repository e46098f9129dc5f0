import { type DisplayCurrency, formatMoney } from '@pallu/rules';
import type { ReactElement } from 'react';
import classes from './OrderSummary.module.css';

interface Totals {
  subtotal: number;
  discount: number;
  shipping: number;
  codFee?: number;
  tax: number;
  total: number;
}

interface OrderSummaryProps {
  /** The server's figures, in rupees. Nothing is added up here. */
  totals?: Totals;
  /** Whether the prices already hold the tax. */
  taxIncluded?: boolean;
  /** While newer figures are on their way. */
  busy?: boolean;
  currency?: DisplayCurrency;
}

export function OrderSummary({
  totals,
  taxIncluded,
  busy,
  currency,
}: OrderSummaryProps): ReactElement {
  const money = (amount?: number): string =>
    amount === undefined ? '…' : formatMoney(amount, currency);
  const rows = [
    ['Subtotal', money(totals?.subtotal)],
    ...(totals?.discount ? [['Discount', `−${money(totals.discount)}`]] : []),
    ['Shipping', totals?.shipping === 0 ? 'Free' : money(totals?.shipping)],
    ...(totals?.codFee ? [['Cash on delivery fee', money(totals.codFee)]] : []),
    [taxIncluded ? 'Tax (included)' : 'Tax', money(totals?.tax)],
    ['Total', money(totals?.total)],
  ];
  return (
    <dl className={classes.summary} aria-busy={busy || !totals}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figures">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
