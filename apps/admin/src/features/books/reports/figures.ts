import { formatMoney } from '@pallu/rules';
import type { EarningsFigures } from '@pallu/sdk/admin';

export type Figure = keyof EarningsFigures;

const AMOUNTS = {
  sales: 'Sales',
  returns: 'Returns and refunds',
  netSales: 'Sales less returns',
  tax: 'Tax',
  cost: 'Cost of goods',
  courier: 'Courier charges',
  gateway: 'Gateway fees',
  left: 'What is left',
};

export const FIGURES: Record<Figure, string> = {
  ...AMOUNTS,
  missingCosts: 'Sold with no cost',
  missingCourier: 'Parcels with no charge on record',
  missingGateway: 'Payments with no fee on record',
  orders: 'Orders',
  awaiting: 'Not invoiced yet',
  customers: 'Customers',
  repeatCustomers: 'Had ordered before',
  parcels: 'Parcels sent',
  refused: 'Refused',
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
export function wordFigure(figures: EarningsFigures, figure: Figure): string {
  const value = figures[figure];
  if (!isAmount(figure)) return value.toLocaleString('en-IN');
  const gap = GAPS[figure];
  if (gap && figures[gap] > 0) return value === 0 ? 'Not known' : `Over ${formatMoney(value)}`;
  if (figure === 'left' && figures.missingCosts > 0 && figures.cost === 0) return 'Not known';
  if (figure === 'left' && Object.values(GAPS).some((each) => figures[each] > 0))
    return `Under ${formatMoney(value)}`;
  return formatMoney(value);
}

export function isBlank(figures: EarningsFigures): boolean {
  return !Object.values(figures).some(Boolean);
}
