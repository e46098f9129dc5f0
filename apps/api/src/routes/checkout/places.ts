import { z } from 'zod';
import type { Shop } from '../../context';
import { addressSchema } from '../../modules/people/accounts';
import { expectedDay, placeOf } from '../../modules/site/places';
import { codRefusalFor } from '../../modules/site/settings';
import { operation, type Api } from '../../platform/http';

const placeSchema = z
  .object({
    city: z.string().describe('Its district, as a suggestion; empty if it is not known'),
    state: z.string().describe('Empty if no state has such PIN codes'),
    cod: z.boolean().describe("Whether cash on delivery is offered there, within the shop's limit"),
    expectedOn: z
      .string()
      .nullable()
      .describe('The day on which an order placed now should arrive'),
  })
  .meta({ id: 'Place' });

export function placeRoutes(app: Api, { db, clock, pricingRules }: Shop): void {
  app.get(
    '/api/pincodes/:pincode',
    operation('public', 'getPlace', 'Where a PIN code is, and how the shop delivers there', {
      params: addressSchema.pick({ pincode: true }),
      response: { 200: placeSchema },
    }),
    async ({ params: { pincode } }) => {
      const { settings } = await pricingRules.read(db);
      const place = placeOf(pincode);
      return {
        ...place,
        cod: settings.payments.cod && !codRefusalFor(settings, { total: 0, pincode }),
        expectedOn: expectedDay(settings, place.state, clock.now()),
      };
    },
  );
}
