import { t } from '@pallu/messages';
import { type DisplayCurrency, formatMoney, toPaise, toRupees } from '@pallu/rules';
import type { ReactElement } from 'react';
import classes from './OrderSummary.module.css';

interface Totals {
  subtotal: number;
  discount: number;
  shipping: number;
  codFee?: number;
  tax: number;
  total: number;
  /** Of an order: the part of its total that is no longer asked for. */
  credited?: number;
  /** Of an order, and of a quote: the seller may have yet to price its shipping. */
  awaits?: string | null;
  delivery?: { byQuote: boolean };
  /** Of a quote: the offers by quantity that it has earned, or is near. */
  offers?: { text: string }[];
}

interface OrderSummaryProps {
  /** The server's figures, in rupees. */
  totals?: Totals;
  /** Whether the prices already hold the tax. */
  taxIncluded?: boolean;
  /** While newer figures are on their way. */
  busy?: boolean;
  currency?: DisplayCurrency;
  /** For a shopper who may be abroad, and has not said where yet. */
  presumesIndia?: boolean;
}

export function OrderSummary({
  totals,
  taxIncluded,
  busy,
  currency,
  presumesIndia,
}: OrderSummaryProps): ReactElement {
  const money = (amount?: number): string =>
    amount === undefined ? '…' : formatMoney(amount, currency);
  const isUnquoted = totals?.delivery?.byQuote ?? totals?.awaits === 'quote';
  const shipping = totals?.shipping === 0 ? t('Free') : money(totals?.shipping);
  const rows = [
    [t('Subtotal'), money(totals?.subtotal)],
    ...(totals?.discount ? [[t('Discount'), `−${money(totals.discount)}`]] : []),
    [
      presumesIndia ? t('Shipping in India') : t('Shipping'),
      isUnquoted ? t('To be quoted') : shipping,
    ],
    ...(totals?.codFee ? [[t('Cash on delivery fee'), money(totals.codFee)]] : []),
    [taxIncluded && totals?.tax ? t('Tax (included)') : t('Tax'), money(totals?.tax)],
    [isUnquoted ? t('Total before shipping') : t('Total'), money(totals?.total)],
    ...(totals?.credited && totals.credited < totals.total
      ? [
          [t('Returned or taken off'), `−${money(totals.credited)}`],
          [t('Total now'), money(toRupees(toPaise(totals.total) - toPaise(totals.credited)))],
        ]
      : []),
  ];
  return (
    <>
      {totals?.offers && (
        <div role="status" className={classes.offers}>
          {totals.offers.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
      <dl className={classes.summary} aria-busy={busy || !totals}>
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="figures">{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
