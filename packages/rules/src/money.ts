import { msg } from '@pallu/messages';

export const CURRENCIES = [
  { code: 'INR', label: msg('Indian rupee'), country: 'IN' },
  { code: 'USD', label: msg('US dollar'), country: 'US' },
  { code: 'EUR', label: msg('Euro'), country: 'EU' },
  { code: 'GBP', label: msg('Pound sterling'), country: 'GB' },
] as const;

export type CurrencyCode = (typeof CURRENCIES)[number]['code'];

/** A currency to show prices in, and how much of it one rupee buys. */
export interface DisplayCurrency {
  code: CurrencyCode;
  rate: number;
  /** Leaves out the paise where there are none. */
  whole?: boolean;
}

export const RUPEES: DisplayCurrency = { code: 'INR', rate: 1 };
export const WHOLE_RUPEES: DisplayCurrency = { ...RUPEES, whole: true };

const SYMBOLS: Record<CurrencyCode, string> = { INR: '₹', USD: '$', EUR: '€', GBP: '£' };

/** 125000 becomes "₹1,25,000.00". Intl gives the same, but stalls a cheap phone as it loads a locale. */
export function formatMoney(
  rupees: number,
  { code, rate, whole }: DisplayCurrency = RUPEES,
): string {
  const figure = (toHundredths(Math.abs(rupees * rate)) / 100).toFixed(2);
  const grouped = figure.replace(/\B(?=(\d\d)*\d{3}\.)/g, ',');
  return `${rupees < 0 ? '-' : ''}${SYMBOLS[code]}${whole ? grouped.replace(/\.00$/, '') : grouped}`;
}

/** Whole rupees, unless there are paise: "₹1,250" and "₹1,250.50". */
export function formatRupees(rupees: number): string {
  return formatMoney(rupees, WHOLE_RUPEES);
}

/** Rounds half up as the number is written: 1.005 gives 101, though 1.005 * 100 is 100.499…. */
export function toHundredths(value: number): number {
  return Math.round(Number((value * 100).toPrecision(15)));
}

export function toPaise(rupees: number): number {
  return toHundredths(rupees);
}

export function toRupees(paise: number): number {
  return paise / 100;
}

/** A price that is raised by a percentage, or lowered by a negative one, to the nearest rupee. */
export function movePrice(rupees: number, percent: number): number {
  return Math.round(rupees * (1 + percent / 100));
}

/** Rupees for so many pieces or metres, rounded as the server rounds a line. For showing: only a quote is charged. */
export function priceFor(price: number, quantity = 1): number {
  return Math.round((toHundredths(price) * toHundredths(quantity)) / 100) / 100;
}
