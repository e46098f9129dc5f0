import { msg } from '@pallu/messages';
import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { emailSchema } from '../../../platform/http';
import type { Row } from '../../../platform/sheets';
import { isBlank, isRoundedOff, quoted, Refusal, type Warn } from '../products';

/** Shopify puts an apostrophe before some phones and postcodes. */
export function bare(cell = ''): string {
  return isBlank(cell) ? '' : cell.replace(/^'/, '');
}

export function readEmail(row: Row, cell: string | undefined, warn: Warn): string {
  const { data = '' } = emailSchema.safeParse(bare(cell));
  if (!data && bare(cell)) warn(row, msg('An email was left out, because it is not a valid one.'));
  return data;
}

/** The first of these cells that is a phone, in E.164. `country` is for one written without its code. */
export function readPhone(
  row: Row,
  cells: (string | undefined)[],
  country: string,
  warn: Warn,
): string {
  const written = cells.map(bare).filter(Boolean);
  const rounded = written.find(isRoundedOff);
  const phone = written
    .filter((cell) => !isRoundedOff(cell))
    .map((cell) => validPhone(cell.replace(/\.0$/, ''), country))
    .find(Boolean);
  if (phone) return phone;
  if (rounded) {
    throw new Refusal(
      row,
      msg(
        'A spreadsheet has rounded the phone off to {rounded}. Export the file again, and do not save it in Excel.',
        { rounded: quoted(rounded) },
      ),
    );
  }
  if (written.length > 0) warn(row, msg('A phone was left out, because it is not a valid number.'));
  return '';
}

function validPhone(typed: string, country: string): string | undefined {
  const defaultCountry = isSupportedCountry(country) ? country : 'IN';
  const number = parsePhoneNumberFromString(typed, { defaultCountry });
  if (number?.isValid() || (typed.startsWith('+') && number?.isPossible())) return number.number;
  // A spreadsheet drops the plus sign.
  const withPlus = typed.length > 10 ? parsePhoneNumberFromString(`+${typed}`) : undefined;
  return withPlus?.isValid() ? withPlus.number : undefined;
}
