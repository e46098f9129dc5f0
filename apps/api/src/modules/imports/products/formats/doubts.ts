import { msg, type Phrase } from '@pallu/messages';
import { PROBLEM_HEADING, type Table } from '../../../../platform/sheets';
import { isBlank, quoted } from '../reading';
import { foreignCurrencyIn, hintOf, isDescriptive, isHarmless, roleOf } from './column-roles';
import { isFigure, isState, mostly } from './guess-columns';
import type { Mapping } from './sheet-fields';

type Subject = 'price' | 'stock' | 'visibility' | 'discount' | 'unit';

/** Short enough to be a mark on a piece, and not prose about it. */
const MARK_LENGTH = 40;
const OFF_SALE =
  /\b(?:sold(?! (?:by|as|per|in|with|separately)\b)|out of stock|booked|reserved|on hold|hidden|damaged|defective|discontinued|retired|rejected|not (?:for sale|available)|do(?: not|n['’]?t) (?:list|sell|show))\b/i;
const UNIT =
  /^(?:per )?(?:metres?|meters?|mtrs?|yards?|yds?|dozens?|doz|kgs?|box(?:es)?|thaans?)$/i;
const FOREIGN_CODES = new Set(Intl.supportedValuesOf('currency').filter((code) => code !== 'INR'));

const isOffSale = (cell: string): boolean => cell.length <= MARK_LENGTH && OFF_SALE.test(cell);
const isPercent = (cell: string): boolean => /^[\d.]+ ?%(?: off)?$/i.test(cell);

/** Prices such as 1,299 that lack their quotation marks fill two columns, and every row looks whole. */
function looksSplit(table: Table, price: string): boolean {
  const next = table.headings[table.headings.indexOf(price) + 1];
  const [left, right] = [table.sample(price), table.sample(next ?? '')];
  return (
    left.length > 0 &&
    left.length === right.length &&
    left.every((cell) => /^\d\d?$/.test(cell)) &&
    right.every((cell) => /^\d{3}(?:\.\d+)?$/.test(cell))
  );
}

/** What a column of figures may hold. */
function figuresMayHold(heading: string, cells: string[], mapping: Mapping): Subject | undefined {
  const { price = '', stock, availability, salePrice } = mapping;
  const role = roleOf(heading);
  if (role === 'current' || role === 'stock' || role === 'unclearStock')
    return stock && roleOf(stock) === 'current' && role !== 'current' ? undefined : 'stock';
  if (role === 'unclearPrice' || role === 'selling' || role === 'sale') return 'price';
  if (!stock && !availability && hintOf(heading) === 'stock') return 'stock';
  if (role === 'other')
    return roleOf(price) === 'list' && !salePrice && /price/i.test(heading) ? 'price' : undefined;
  if (role ?? isHarmless(heading)) return undefined;
  if (!stock && !availability) return 'stock';
  return cells.every((cell) => /^[012]$/.test(cell)) ? 'visibility' : 'price';
}

/** What a column that no reader covers may hold. It is in doubt unless something shows it harmless. */
function mayHold(table: Table, heading: string, mapping: Mapping): Subject | undefined {
  const { stock, availability, listPrice, salePrice } = mapping;
  // One piece marked "sold" may stand anywhere among thousands.
  const cells = table.sample(heading, Infinity).filter((cell) => !isBlank(cell));
  if (cells.length === 0 || heading === PROBLEM_HEADING || foreignCurrencyIn(heading))
    return undefined;
  if (cells.some(isOffSale)) return 'visibility';

  const [sample, hint] = [table.sample(heading), hintOf(heading)];
  const saysSomething = cells.some((cell) => !/^0[.0]*%?$/.test(cell));
  if (mostly(sample, (cell) => UNIT.test(cell))) return mapping.unit ? undefined : 'unit';
  if (mostly(sample, (cell) => FOREIGN_CODES.has(cell))) return 'price';
  if (hint === 'visibility') return 'visibility';
  if (hint === 'taken' && saysSomething && roleOf(stock ?? '') !== 'current') return 'stock';
  if (hint === 'terms' && saysSomething) return 'price';
  if (hint === 'discount') {
    const isGiven = cells.some((cell) => /[1-9]/.test(cell));
    if (isGiven && !listPrice && !salePrice) return 'discount';
    if (!roleOf(heading)) return undefined;
  }
  if (hint === 'taken' || hint === 'terms') return undefined;
  if (mostly(sample, (cell) => isFigure(cell) || isPercent(cell)))
    return figuresMayHold(heading, sample, mapping);
  if (mostly(sample, isState)) return isHarmless(heading) ? undefined : 'visibility';
  if (stock ?? availability) return undefined;
  // With no stock found, a few words that repeat may be the seller's own for "in stock" and "sold".
  const isMark = new Set(sample).size <= 3 && sample.every((cell) => /^\D{1,15}$/.test(cell));
  return hint === 'stock' || (isMark && !isDescriptive(heading)) ? 'stock' : undefined;
}

/** Whatever may hold a price, stock or visibility and was not understood, in words for the seller. */
export function doubtsAbout(table: Table, mapping: Mapping): Phrase[] {
  const { price, salePrice, stock, cost } = mapping;
  const used = Object.values(mapping);
  const guessed = Object.entries({ price, stock }).flatMap(([field, heading = '']) => {
    if (/(?<!per |\/)\bM\)?$/.test(heading))
      return msg('{column} was taken to be in metres, not for size M.', {
        column: quoted(heading),
      });
    return roleOf(heading)?.startsWith('unclear')
      ? msg(
          '{field, select, price {{column} was taken for the price of one piece or metre.} other {{column} was taken for the stock of one piece or metre.}}',
          { field, column: quoted(heading) },
        )
      : [];
  });
  const unread = table.headings.flatMap((heading) => {
    const subject = used.includes(heading) ? undefined : mayHold(table, heading, mapping);
    return subject
      ? msg(
          '{subject, select, price {{column} may hold the price, and was not understood.} stock {{column} may hold the stock, and was not understood.} visibility {{column} may hold what is on sale, and was not understood.} discount {{column} may hold a discount, and was not understood.} other {{column} may hold the unit, and was not understood.}}',
          { subject, column: quoted(heading) },
        )
      : [];
  });
  const doubts = [...guessed, ...unread];
  if (price && cost && !salePrice && roleOf(price) === 'list')
    doubts.push(
      msg('{costColumn} was taken for what you paid, so shoppers pay {priceColumn}.', {
        costColumn: quoted(cost),
        priceColumn: quoted(price),
      }),
    );
  if (price && looksSplit(table, price))
    doubts.push(
      msg(
        'Every price has two digits or fewer, and the next column three. A price such as 1,299 needs quotation marks around its comma.',
      ),
    );
  return doubts;
}

/** A remembered mapping answers for a file's headings, but not for a "sold" that was noted since. */
export function doubtsAboutNotes(table: Table, mapping: Mapping): Phrase[] {
  const known = [PROBLEM_HEADING, ...Object.values(mapping)];
  return table.headings.flatMap((heading) => {
    const note = !known.includes(heading) && table.sample(heading, Infinity).find(isOffSale);
    return note
      ? msg('{column} is not read, but says {note} of a product.', {
          column: quoted(heading),
          note: quoted(note),
        })
      : [];
  });
}
