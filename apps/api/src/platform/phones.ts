import { parsePhoneNumberFromString } from 'libphonenumber-js';

/** An Indian number's national digits, however it was typed or pasted. Anything else comes back as it was. */
export function nationalDigits(typed: string): string {
  // WhatsApp wraps a copied number in marks of text direction.
  const number = parsePhoneNumberFromString(
    typed
      .replace(/\p{Cf}/gu, '')
      .replace(/\s/g, ' ')
      .trim(),
    { defaultCountry: 'IN', extract: false },
  );
  return number?.countryCallingCode === '91' && !number.ext ? number.nationalNumber : typed;
}
