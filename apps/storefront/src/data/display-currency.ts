import { CURRENCIES, DAY, type DisplayCurrency, RUPEES } from '@pallu/rules';

// The server cannot see the device's storage, so a cookie tells it which currency to render.

export function currencyCookie({ code, rate }: DisplayCurrency): string {
  const seconds = code === 'INR' ? 0 : (30 * DAY) / 1000;
  return `display_currency=${code}:${rate}; Path=/; Max-Age=${seconds}; SameSite=Lax`;
}

export function currencyIn(cookies = ''): DisplayCurrency {
  const [, name, figure] =
    /(?:^|; )display_currency=(\w+):([\d.]{1,24})(?:;|$)/.exec(cookies) ?? [];
  const code = CURRENCIES.find((currency) => currency.code === name)?.code;
  const rate = Number(figure);
  return code && code !== 'INR' && rate > 0 ? { code, rate } : RUPEES;
}
