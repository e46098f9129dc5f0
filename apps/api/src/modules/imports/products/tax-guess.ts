import { msg } from '@pallu/messages';
import type { Row } from '../../../platform/sheets';
import type { TaxClass } from '../../catalogue/tax';
import type { Listing, Warn } from './reading';

const BY_CHAPTER: [RegExp, TaxClass][] = [
  [/^(?:5\d|60)/, 'fabric'],
  [/^6[123]/, 'garment'],
  [/^71/, 'jewellery'],
  [/^/, 'other'],
];

const BY_WORD: [RegExp, TaxClass][] = [
  [/\b(?:sarees?|saris?|fabrics?|yardage|unstitched|materials?|blouse pieces?)\b/i, 'fabric'],
  [
    /\b(?:kurt[ah]?i?s?|dress(?:es)?|lehengas?|gowns?|suits?|blouses?|shirts?|tops?|pants?|skirts?|jackets?|dupattas?|stoles?)\b/i,
    'garment',
  ],
  [
    /\b(?:jewell?e?ry|necklaces?|earrings?|jhumkas?|bangles?|bracelets?|pendants?|rings?|anklets?)\b/i,
    'jewellery',
  ],
];

/** For a new product whose file names no tax class: by its HSN code, else by its category or name. */
export function guessTaxClass(
  row: Row,
  { hsn, category = '', name = '' }: Listing['fields'],
  warn: Warn,
): TaxClass {
  const among = (table: [RegExp, TaxClass][], text: string): TaxClass | undefined =>
    table.find(([pattern]) => pattern.test(text))?.[1];
  const guess = hsn ? among(BY_CHAPTER, hsn) : (among(BY_WORD, category) ?? among(BY_WORD, name));
  const taxClass = guess ?? 'fabric';
  const byCode = msg(
    '{taxClass, select, fabric {The tax class was taken to be fabric, going by the HSN code.} garment {The tax class was taken to be garment, going by the HSN code.} jewellery {The tax class was taken to be jewellery, going by the HSN code.} other {The tax class was taken to be other, going by the HSN code.}}',
    { taxClass },
  );
  const byName = msg(
    '{taxClass, select, garment {The tax class was taken to be garment, going by its name.} jewellery {The tax class was taken to be jewellery, going by its name.} other {The tax class was taken to be fabric, going by its name.}}',
    { taxClass },
  );
  const byDefault = msg('The tax class was taken to be fabric, because the file does not say.');
  warn(row, hsn ? byCode : guess ? byName : byDefault, 'guess');
  return taxClass;
}
