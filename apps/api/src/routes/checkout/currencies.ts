import { z } from 'zod';
import type { Shop } from '../../context';
import { FOREIGN_CURRENCIES } from '../../modules/checkout/currencies';
import { readSettings } from '../../modules/site/settings';
import { operation, type Api } from '../../platform/http';

const ratesSchema = z
  .object({
    base: z.literal('INR'),
    rates: z
      .object({ USD: z.number(), EUR: z.number(), GBP: z.number() })
      .partial()
      .describe('What one rupee buys. A currency with no known rate is left out'),
  })
  .meta({ id: 'ExchangeRates' });

export function currencyRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/rates',
    operation('public', 'getRates', 'Exchange rates for showing prices', {
      response: { 200: ratesSchema },
    }),
    async () => {
      const { fallbackRates } = await readSettings(shop.db);
      const rates: z.output<typeof ratesSchema>['rates'] = {};
      for (const currency of FOREIGN_CURRENCIES) {
        const rupees = fallbackRates[currency];
        if (rupees) rates[currency] = 1 / rupees;
      }
      for (const { currency, rate } of await shop.rates.current()) rates[currency] = rate;
      return { base: 'INR' as const, rates };
    },
  );
}
