import { msg, say } from '@pallu/messages';
import { cleanPincode, INVALID_PINCODE, PINCODE_PATTERN } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  addressFormatOf,
  addressFormatSchema,
  countrySchema,
  pastedAddressSchema,
  placeOf,
  splitAddress,
} from '../../modules/site/places';
import { codRefusalFor, expectedDay } from '../../modules/site/settings';
import { notFound } from '../../platform/errors';
import { operation, requiredText, text, type Api } from '../../platform/http';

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
      params: z.object({
        pincode: requiredText(12)
          .overwrite(cleanPincode)
          .regex(PINCODE_PATTERN, { error: () => say(INVALID_PINCODE) }),
      }),
      response: { 200: placeSchema },
    }),
    async ({ params: { pincode } }) => {
      const { settings } = await pricingRules.read(db);
      const place = placeOf(pincode);
      return {
        ...place,
        cod: settings.payments.cod && !codRefusalFor(settings, { total: 0, to: { pincode } }),
        expectedOn: expectedDay(settings, { ...place, pincode }, clock.now()),
      };
    },
  );

  app.post(
    '/api/addresses/parse',
    operation(
      'orders',
      'parseAddress',
      'Splits an address as it was pasted from a chat. A field in doubt is empty',
      {
        body: z.object({ text: text(2000) }),
        response: { 200: pastedAddressSchema },
      },
    ),
    ({ body }) => splitAddress(body.text),
  );

  app.get(
    '/api/countries/:country',
    operation('public', 'getAddressFormat', 'The fields of an address in a country outside India', {
      params: z.object({ country: countrySchema }),
      response: { 200: addressFormatSchema },
    }),
    ({ params }) => {
      const format = addressFormatOf(params.country);
      if (!format) throw notFound(msg('An address in India has a PIN code, a city and a state.'));
      return format;
    },
  );
}
