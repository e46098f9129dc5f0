export const CURRENCIES = [
  { code: 'INR', label: 'Indian rupee', country: 'IN' },
  { code: 'USD', label: 'US dollar', country: 'US' },
  { code: 'EUR', label: 'Euro', country: 'EU' },
  { code: 'GBP', label: 'Pound sterling', country: 'GB' },
] as const;

export type CurrencyCode = (typeof CURRENCIES)[number]['code'];

/** A currency to show prices in, and how much of it one rupee buys. */
export interface DisplayCurrency {
  code: CurrencyCode;
  rate: number;
}

export const RUPEES: DisplayCurrency = { code: 'INR', rate: 1 };

const formats = new Map<CurrencyCode, Intl.NumberFormat>();

/** 125000 becomes "₹1,25,000.00". */
export function formatMoney(rupees: number, { code, rate }: DisplayCurrency = RUPEES): string {
  const format =
    formats.get(code) ?? new Intl.NumberFormat('en-IN', { style: 'currency', currency: code });
  formats.set(code, format);
  return format.format(rupees * rate);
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
