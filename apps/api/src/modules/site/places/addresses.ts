import { msg, type Words } from '@pallu/messages';
import {
  askFor,
  cleanPincode,
  countryName,
  findState,
  INVALID_PHONE,
  INVALID_PINCODE,
  INVALID_STATE,
  isAbroad,
  PINCODE_PATTERN,
} from '@pallu/rules';
import { z } from 'zod';
import { requiredText, text } from '../../../platform/http';
import { phoneToKeep } from '../../../platform/phones';
import { storeWords } from '../../../platform/stored-words';
import { addressFormatOf, countrySchema, type AddressFormat } from './countries';

const PARTS = ['city', 'state', 'pincode'] as const;
type Part = (typeof PARTS)[number];

/** As much of an address as decides its shipping and tax. */
export type Destination = Partial<Record<Part | 'country', string>>;

/** A part of an address as it is kept, or else what is wrong with it. */
type Reading = string | { fault: Words };

const missing = (part: Part): Reading => ({ fault: askFor(part) });

function readInIndia(part: Part, typed: string): Reading {
  if (!typed) return missing(part);
  if (part === 'city') return typed;
  if (part === 'state') return findState(typed)?.name ?? { fault: INVALID_STATE };
  const pincode = cleanPincode(typed);
  return PINCODE_PATTERN.test(pincode) ? pincode : { fault: INVALID_PINCODE };
}

function readAbroad(part: Part, typed: string, format: AddressFormat): Reading {
  const { state, pincode } = format;
  if (!typed) return format[part]?.required ? missing(part) : '';
  if (part === 'state' && state?.required && state.regions.length > 0) {
    const spellings = state.regions.flatMap(({ code, name }) => [code, name]);
    const known = spellings.find((each) => each.toLowerCase() === typed.toLowerCase());
    return (
      known ?? {
        fault: msg('Please choose the {field} from the list.', {
          field: state.label.toLowerCase(),
        }),
      }
    );
  }
  if (part !== 'pincode' || !pincode?.pattern) return typed;
  const code = typed.toUpperCase().replace(/\s+/g, ' ');
  return new RegExp(`^(?:${pincode.pattern})$`).test(code)
    ? code
    : {
        fault: msg('Please check this. It should look like {example}.', {
          example: pincode.example,
        }),
      };
}

/** Holds the parts that are given to their country's rules, and tidies them. India is left unsaid. */
export function checkAddress(address: Destination, context: z.RefinementCtx): void {
  if (!isAbroad(address)) delete address.country;
  const format = addressFormatOf(address.country ?? '');
  for (const part of PARTS) {
    const typed = address[part];
    if (typed === undefined) continue;
    const read = format ? readAbroad(part, typed, format) : readInIndia(part, typed);
    if (typeof read === 'string') address[part] = read;
    else context.addIssue({ code: 'custom', path: [part], message: storeWords(read.fault) });
  }
}

/**
 * A phone as it is kept. Beside an address abroad it is read by that country's rules; beside one in
 * India it must be an Indian mobile, for the courier to call.
 */
export function readPhone(
  typed: string,
  address: Destination | undefined,
  field: string,
  context: z.RefinementCtx,
): string {
  const { country = 'IN' } = address ?? {};
  const phone = phoneToKeep(typed, country);
  if (phone && !(address && country === 'IN' && phone.startsWith('+'))) return phone;
  const message = addressFormatOf(country)
    ? msg('Please enter a phone number of {country}, or another with its country code.', {
        country: countryName(country),
      })
    : INVALID_PHONE;
  context.addIssue({ code: 'custom', path: [field], message: storeWords(message) });
  return typed;
}

export const addressShape = {
  line1: requiredText(200),
  line2: text(200).optional(),
  city: text(100).default(''),
  state: text(60).default(''),
  pincode: text(12)
    .default('')
    .describe('Any postcode. Abroad, a country may need no city, state or postcode'),
  country: countrySchema.optional().describe('An ISO code; `IN` if absent'),
};

export const destinationSchema = z
  .object({
    line1: text(200),
    line2: text(200),
    city: text(100),
    state: text(60),
    pincode: text(12),
    country: countrySchema,
  })
  .partial()
  .superRefine(checkAddress)
  .describe('Only the country, the state and the PIN code matter here');
