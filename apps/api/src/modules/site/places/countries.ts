import { msg, say, t } from '@pallu/messages';
import { FOREIGN_COUNTRIES } from '@pallu/rules';
import { z } from 'zod';
import table from './countries.json';

interface Field {
  label: string;
  required: boolean;
}

/** A field that a country's addresses do not have is left out. */
interface StoredFormat {
  city?: Field;
  /** `regions` is written "NJ=New Jersey|NM=New Mexico". */
  state?: Field & { regions: string };
  pincode?: Field & { pattern: string; example: string };
}

const FORMATS: Record<string, StoredFormat | undefined> = table.countries;

/** The table's labels, written out for the catalogues to find. */
const LABELS = [
  msg('Area'),
  msg('City'),
  msg('County'),
  msg('Department'),
  msg('District'),
  msg('Eircode'),
  msg('Emirate'),
  msg('Island'),
  msg('Oblast'),
  msg('Parish'),
  msg('Postcode'),
  msg('Prefecture'),
  msg('Province'),
  msg('Province or city'),
  msg('State'),
  msg('Suburb'),
  msg('Town or city'),
  msg('ZIP code'),
];

function worded<Each extends Field>(field: Each): Each {
  return { ...field, label: say(LABELS.find(({ code }) => code === field.label) ?? field.label) };
}

const fieldSchema = z.object({ label: z.string(), required: z.boolean() });

export const addressFormatSchema = z
  .object({
    city: fieldSchema.nullable(),
    state: fieldSchema
      .extend({ regions: z.array(z.object({ code: z.string(), name: z.string() })) })
      .nullable()
      .describe('With no regions listed, it is typed'),
    pincode: fieldSchema.extend({ pattern: z.string(), example: z.string() }).nullable(),
  })
  .meta({ id: 'AddressFormat' });

export type AddressFormat = z.output<typeof addressFormatSchema>;

export const countrySchema = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => code === 'IN' || FOREIGN_COUNTRIES.includes(code), {
    error: () => t('Please give the country as its two-letter code, such as US.'),
  });

/** The fields of an address in a country outside India. */
export function addressFormatOf(country: string): AddressFormat | undefined {
  if (!FOREIGN_COUNTRIES.includes(country)) return undefined;
  const { city, state, pincode } = FORMATS[country] ?? {};
  const regions = (state?.regions.split('|') ?? []).filter(Boolean).map((region) => {
    const [code = '', name = ''] = region.split('=');
    return { code, name };
  });
  return {
    city: city ? worded(city) : null,
    state: state ? { ...worded(state), regions } : null,
    pincode: pincode ? worded(pincode) : null,
  };
}
