import { cleanFigures, PHONE_PATTERN } from '@pallu/rules';
import { parsePhoneNumberFromString, type CountryCode, type PhoneNumber } from 'libphonenumber-js';

function readPhone(typed: string, country = 'IN'): PhoneNumber | undefined {
  return parsePhoneNumberFromString(cleanFigures(typed).replace(/\s/g, ' ').trim(), {
    defaultCountry: country as CountryCode,
    extract: false,
  });
}

/** An Indian number's national digits, however it was typed or pasted. Anything else comes back as it was. */
export function nationalDigits(typed: string): string {
  const number = readPhone(typed);
  return number?.countryCallingCode === '91' && !number.ext ? number.nationalNumber : typed;
}

/** Such as +919845012345. A number without a country is India's. */
export function toE164(typed: string): string | undefined {
  return readPhone(typed)?.number;
}

/**
 * As an order keeps it: ten digits for an Indian mobile, and E.164 for any other country's number.
 * One typed without a country code is read as a number in `country`.
 */
export function phoneToKeep(typed: string, country = 'IN'): string | undefined {
  const number = readPhone(typed, country);
  if (!number || number.ext) return undefined;
  if (number.countryCallingCode !== '91') return number.isPossible() ? number.number : undefined;
  return PHONE_PATTERN.test(number.nationalNumber) ? number.nationalNumber : undefined;
}
