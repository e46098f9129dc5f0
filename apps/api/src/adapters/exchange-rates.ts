import { z } from 'zod';
import { FOREIGN_CURRENCIES, type RateSource } from '../modules/checkout/currencies';
import { ServiceFailure } from '../platform/errors';

const TIMEOUT = 4000;
const answerSchema = z.array(z.object({ quote: z.string(), rate: z.number().positive() }));

export function frankfurterRates(origin: string): RateSource {
  // From the euro, then divided: rates from the rupee are rounded to three or four digits.
  const quotes = ['INR', ...FOREIGN_CURRENCIES.filter((code) => code !== 'EUR')].join(',');
  return async () => {
    const response = await fetch(`${origin}/v2/rates?base=EUR&quotes=${quotes}`, {
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (!response.ok)
      throw new ServiceFailure(response.status, `The rate service answered ${response.status}.`);
    const answer = answerSchema.parse(await response.json());
    const perEuro = new Map(answer.map(({ quote, rate }) => [quote, rate])).set('EUR', 1);
    const rupees = perEuro.get('INR');
    if (!rupees) throw new Error('The rate service gave no rate for the rupee.');
    return FOREIGN_CURRENCIES.flatMap((currency) => {
      const rate = perEuro.get(currency);
      return rate ? [{ currency, rate: rate / rupees }] : [];
    });
  };
}
