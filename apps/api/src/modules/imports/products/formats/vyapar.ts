import { msg } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import type { Table } from '../../../../platform/sheets';
import type { Format, ListedVariant, Warn } from '../reading';
import { doubtsAbout } from './doubts';
import { guessColumns } from './guess-columns';
import { sheetFormat } from './sheet';
import type { Mapping } from './sheet-fields';
import { UNIT_WORDS } from './sheet-offers';

/* eslint-disable pallu/words -- as Vyapar spells them */
const HEADINGS = { rate: ['Tax Rate'], inclusive: ['Inclusive Of Tax'] };
const ITS_OWN_HEADINGS = ['Item name', 'Sale price', 'Purchase price', 'Base Unit'];
/* eslint-enable pallu/words */

/** Vyapar's "Export Items". No two items there have one name, so the name is the id. */
export function asVyapar(table: Table, chosen?: Mapping): Format | undefined {
  if (!ITS_OWN_HEADINGS.every((each) => table.find(each))) return undefined;
  const { code, salePrice, ...guessed } = guessColumns(table);
  const mapping = chosen ?? {
    ...guessed,
    ...table.match({ price: ['Sale price'] }),
    ...(code && { sku: code }),
  };
  const written = table.reader(mapping);
  const tax = table.reader(table.match(HEADINGS));
  const sheet = sheetFormat(table, mapping, (row, field) => {
    const cell = written(row, field);
    if (field === 'id') return written(row, 'name')?.toLowerCase();
    if (field === 'unit') return UNIT_WORDS.metre.test(cell ?? '') ? 'metre' : 'piece';
    return field === 'price' || field === 'stock' ? cell || '0' : cell;
  });

  function withTax(offer: ListedVariant, warn: Warn): ListedVariant {
    const { row, price = 0 } = offer;
    const percent = Number(/([\d.]+) ?%/.exec(tax(row, 'rate') ?? '')?.[1]);
    if (!percent || /^(?:y|inclusive)/i.test(tax(row, 'inclusive') ?? '')) return offer;
    warn(
      row,
      msg('The sale price was without tax, so {percent}% was added to it.', { percent }),
      'guess',
    );
    return { ...offer, price: toHundredths(price * (1 + percent / 100)) / 100 };
  }

  function inWholePieces(offer: ListedVariant, warn: Warn): ListedVariant {
    const { row, stock } = offer;
    if (!stock || Number.isInteger(stock)) return offer;
    warn(row, msg('A part of a piece was left out of the stock.'), 'guess');
    return { ...offer, stock: Math.floor(stock) };
  }

  return {
    ...sheet,
    name: 'vyapar',
    doubts: chosen ? [] : doubtsAbout(table, mapping),
    read(rows, warn) {
      const { id = '', offers, ...listing } = sheet.read(rows, warn);
      const priced = offers.map((offer) => withTax(offer, warn));
      return {
        ...listing,
        sourceKey: `vyapar:${id}`,
        offers:
          listing.fields.unit === 'piece'
            ? priced.map((each) => inWholePieces(each, warn))
            : priced,
      };
    },
  };
}
