import {
  CURRENCIES,
  type CurrencyCode,
  type DisplayCurrency,
  formatMoney,
  HOUR,
  RUPEES,
  WHOLE_RUPEES,
} from '@pallu/rules';
import { useHydrated } from '@pallu/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { api } from './client';
import { currencyCookie } from './display-currency';
import { useLook } from './look';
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

/** For what is charged, which is in rupees whatever prices are shown in. */
export function useCharged(): DisplayCurrency {
  return useLook().wholeRupees ? WHOLE_RUPEES : RUPEES;
}

export function useRupees(): (amount: number) => string {
  const charged = useCharged();
  return (amount) => formatMoney(amount, charged);
}

interface CurrencyProviderProps {
  /** What the server rendered prices in. */
  rendered?: DisplayCurrency;
  children: ReactNode;
}

export function CurrencyProvider({
  rendered = RUPEES,
  children,
}: CurrencyProviderProps): ReactElement {
  const hydrated = useHydrated();
  const code = useStored(storedChoice);
  const { data, isPending } = useQuery({
    queryKey: ['rate', code],
    queryFn: code === 'INR' ? skipToken : () => rateOf(code),
  });
  const rate = code === 'INR' ? 1 : (data ?? RATES[code].rate.get());
  const currency = rate ? { code, rate } : RUPEES;
  const cookie = currencyCookie(currency);
  useEffect(() => {
    if (hydrated) document.cookie = cookie;
  }, [hydrated, cookie]);

  const { wholeRupees } = useLook();
  const shown = hydrated ? currency : rendered;
  const unavailable = !rate && !isPending;
  // Every price on the page renders again when this changes.
  const value = useMemo(
    () => ({
      chosen: code,
      choose: storedChoice.set,
      currency: { code: shown.code, rate: shown.rate, whole: wholeRupees && shown.code === 'INR' },
      unavailable,
    }),
    [code, shown.code, shown.rate, wholeRupees, unavailable],
  );
  return <CurrencyContext value={value}>{children}</CurrencyContext>;
}
