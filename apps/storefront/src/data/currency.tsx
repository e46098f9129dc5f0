import { CURRENCIES, type CurrencyCode, type DisplayCurrency, HOUR, RUPEES } from '@pallu/rules';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { api } from './client';
import { provided } from './provided';
import { type Stored, stored, useStored } from './stored';

const RATE_LIFETIME = 12 * HOUR;

type ForeignCode = Exclude<CurrencyCode, 'INR'>;

const storedChoice = stored<CurrencyCode>('currency', 'INR', (value) =>
  CURRENCIES.some(({ code }) => code === value),
);

function storedRate(code: ForeignCode): Record<'rate' | 'fetchedAt', Stored<number>> {
  const isPositive = (value: unknown): boolean => typeof value === 'number' && value > 0;
  return {
    rate: stored(`rate_INR_${code}`, 0, isPositive),
    fetchedAt: stored(`rate_timestamp_INR_${code}`, 0, isPositive),
  };
}

const RATES = { USD: storedRate('USD'), EUR: storedRate('EUR'), GBP: storedRate('GBP') };

/** The rate kept on the device is used for twelve hours, and after that if no newer can be had. */
async function rateOf(code: ForeignCode): Promise<number> {
  const { rate, fetchedAt } = RATES[code];
  if (Date.now() - fetchedAt.get() < RATE_LIFETIME) return rate.get();
  const fetched = (await api().shop.rates()).rates[code];
  if (fetched) {
    rate.set(fetched);
    fetchedAt.set(Date.now());
  }
  return rate.get();
}

interface Currency {
  chosen: CurrencyCode;
  choose: (code: CurrencyCode) => void;
  /** What prices are shown in: rupees, until the chosen currency has a rate. */
  currency: DisplayCurrency;
  unavailable: boolean;
}

const [CurrencyContext, useCurrency] = provided<Currency>('CurrencyProvider');
export { useCurrency };

export function CurrencyProvider({ children }: { children: ReactNode }): ReactElement {
  const code = useStored(storedChoice);
  const { data, isPending } = useQuery({
    queryKey: ['rate', code],
    queryFn: code === 'INR' ? skipToken : () => rateOf(code),
  });
  const rate = code === 'INR' ? 1 : (data ?? RATES[code].rate.get());
  const value = {
    chosen: code,
    choose: storedChoice.set,
    currency: rate ? { code, rate } : RUPEES,
    unavailable: !rate && !isPending,
  };
  return <CurrencyContext value={value}>{children}</CurrencyContext>;
}
