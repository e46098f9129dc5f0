import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js';

function readPhone(typed: string): PhoneNumber | undefined {
  // WhatsApp wraps a copied number in marks of text direction.
  return parsePhoneNumberFromString(
    typed
      .replace(/\p{Cf}/gu, '')
      .replace(/\s/g, ' ')
      .trim(),
    { defaultCountry: 'IN', extract: false },
  );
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
