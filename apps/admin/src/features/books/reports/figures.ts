import { msg, type Phrase, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { EarningsFigures } from '@pallu/sdk/admin';

export type Figure = keyof EarningsFigures;

const AMOUNTS = {
  sales: msg('Sales'),
  returns: msg('Returns and refunds'),
  netSales: msg('Net sales'),
  tax: msg('Tax'),
  cost: msg('Cost of goods'),
  courier: msg('Courier charges'),
  gateway: msg('Gateway fees'),
  left: msg('Profit'),
};

export const FIGURES: Record<Figure, Phrase> = {
  ...AMOUNTS,
  missingCosts: msg('Sold with no cost'),
  missingCourier: msg('Parcels with no charge on record'),
  missingGateway: msg('Payments with no fee on record'),
  orders: msg('Orders'),
  awaiting: msg('Not invoiced yet'),
  customers: msg('Customers'),
  repeatCustomers: msg('Had ordered before'),
  parcels: msg('Parcels sent'),
  refused: msg('Refused'),
};

/** What counts the unknown part of each charge. */
export const GAPS: Partial<Record<Figure, Figure>> = {
  cost: 'missingCosts',
  courier: 'missingCourier',
  gateway: 'missingGateway',
};

export function isAmount(figure: Figure): boolean {
  return figure in AMOUNTS;
}

/** What is not known is never shown as nought. */
function certaintyOf(figures: EarningsFigures, figure: Figure): 'exact' | 'unknown' | 'about' {
  const gap = GAPS[figure];
  if (gap && figures[gap] > 0) return figures[figure] === 0 ? 'unknown' : 'about';
  if (figure !== 'left') return 'exact';
  if (figures.missingCosts > 0 && figures.cost === 0) return 'unknown';
  return Object.values(GAPS).some((each) => figures[each] > 0) ? 'about' : 'exact';
}

function formatFigure(figures: EarningsFigures, figure: Figure): string {
  const value = figures[figure];
  if (!isAmount(figure)) return value.toLocaleString('en-IN');
  return formatRupees(certaintyOf(figures, figure) === 'about' ? Math.round(value) : value);
}

export function wordFigure(figures: EarningsFigures, figure: Figure): string {
  const amount = formatFigure(figures, figure);
  return {
    exact: amount,
    unknown: t('Not known'),
    about: t('About {amount}', { amount }),
  }[certaintyOf(figures, figure)];
}

export function wordEarlierFigure(figures: EarningsFigures, figure: Figure): string {
  const amount = formatFigure(figures, figure);
  return {
    exact: t('was {amount}', { amount }),
    unknown: t('was not known'),
    about: t('was about {amount}', { amount }),
  }[certaintyOf(figures, figure)];
}

export function isBlank(figures: EarningsFigures): boolean {
  return !Object.values(figures).some(Boolean);
}
