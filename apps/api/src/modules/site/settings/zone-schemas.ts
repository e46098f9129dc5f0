import { say, t } from '@pallu/messages';
import { ANY_COUNTRY, findState, FOREIGN_COUNTRIES, INVALID_STATE } from '@pallu/rules';
import { z } from 'zod';
import { gramsSchema, requiredText, rupeesSchema, text } from '../../../platform/http';

export const stateSchema = requiredText(60)
  .overwrite((name) => findState(name)?.name ?? name)
  .refine((name) => findState(name) !== undefined, { error: () => say(INVALID_STATE) });

const zoneCountrySchema = text(2)
  .toUpperCase()
  .refine((code) => [ANY_COUNTRY, 'IN', ...FOREIGN_COUNTRIES].includes(code), {
    error: () => t('Please give each country as its two-letter code, such as US.'),
  });

const pinRangeSchema = text(13).refine(
  (range) => {
    const [first = '', last = first] = range.split('-');
    return /^[1-9]\d{0,5}(-\d+)?$/.test(range) && first.length === last.length && first <= last;
  },
  { error: () => t('Please give PIN codes, their first digits, or ranges such as 560001-560099.') },
);

const zoneSchema = z
  .strictObject({
    name: requiredText(60),
    countries: z
      .array(zoneCountrySchema)
      .max(300)
      .default([])
      .describe('ISO codes. `*` is every other country abroad'),
    states: z.array(stateSchema).max(40).default([]),
    pincodes: z
      .array(pinRangeSchema)
      .max(2000)
      .default([])
      .describe('PIN codes, their first digits, or ranges of either'),
    fee: rupeesSchema.default(0).describe('For a parcel or, with `byWeight`, for its first step'),
    byWeight: z
      .strictObject({ grams: gramsSchema, fee: rupeesSchema })
      .nullable()
      .default(null)
      .describe('The size of a step, and what each further one adds'),
    byQuote: z
      .boolean()
      .default(false)
      .describe('An order is held until the seller prices its shipping'),
    freeAbove: rupeesSchema.nullable().default(null),
    days: z
      .number()
      .int()
      .min(0)
      .max(90)
      .nullable()
      .default(null)
      .describe('From the order to the door'),
    note: text(300)
      .default('')
      .describe('Shown at checkout and kept with the order. Abroad: who pays duty'),
  })
  .refine(
    ({ countries, states, pincodes }) => countries.length + states.length + pincodes.length > 0,
    {
      path: ['countries'],
      error: () => t('Please say where this zone is.'),
    },
  );

export type Zone = z.output<typeof zoneSchema>;

export const zonesSchema = z
  .array(zoneSchema)
  .max(50)
  .describe(
    'Besides the first zone, which is the rest of India at `fee`. The narrowest that fits holds',
  );
