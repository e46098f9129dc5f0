import { msg } from '@pallu/messages';
import type { Table } from '../../../../platform/sheets';
import { escapeOptions } from '../cells/text';
import { readPrice, type Format } from '../reading';
import { doubtsAbout } from './doubts';
import { guessColumns } from './guess-columns';
import { sheetFormat } from './sheet';
import type { Mapping } from './sheet-fields';

const HEADINGS = {
  stock: ['quantity_to_sell_on_facebook', 'inventory'],
  category: ['product_type', 'google_product_category', 'fb_product_category'],
};

function isOn(period: string, now: number): boolean {
  const [from = NaN, to = NaN] = period.split('/').map((time) => Date.parse(time));
  return from <= now && now <= to;
}

/** The catalogue of Facebook, Instagram and WhatsApp. Google's feed has the same columns. */
export function asMeta(table: Table, now: number, chosen?: Mapping): Format | undefined {
  if (!['id', 'title', 'availability', 'price', 'image_link'].every((each) => table.find(each)))
    return undefined;
  const { id, ...mapping } = chosen ?? { ...guessColumns(table), ...table.match(HEADINGS) };
  const written = table.reader({ ...mapping, id });
  const extra = table.reader(table.match({ period: ['sale_price_effective_date'] }));
  const sheet = sheetFormat(table, mapping, (row, field) => {
    const cell = written(row, field === 'variantId' ? 'id' : field);
    if (field === 'id') return written(row, 'group') || cell;
    // Google's categories may be given by number.
    if (field === 'category') return cell?.replace(/^\d+$/, '');
    if (field !== 'variant' || !written(row, 'group')) return cell;
    const options = [cell, written(row, 'colours')].flatMap((value) => value || []);
    return escapeOptions(options) || written(row, 'id');
  });

  return {
    ...sheet,
    name: 'meta',
    mapping: { ...mapping, id },
    doubts: chosen ? [] : doubtsAbout(table, { ...mapping, id }),
    read(rows, warn) {
      const { id: key = '', offers, fields, ...listing } = sheet.read(rows, warn);
      const [head] = rows;
      // eslint-disable-next-line pallu/words -- the product's own text, which later files must match
      const options = [written(head, 'variant') && 'Size', written(head, 'colours') && 'Colour'];
      return {
        ...listing,
        sourceKey: key ? `meta:${key}` : undefined,
        fields: {
          ...fields,
          // eslint-disable-next-line pallu/words -- the product's own text, which later files must match
          optionName: offers[0]?.title ? options.filter(Boolean).join(' / ') || 'Option' : '',
        },
        offers: offers.map((offer) => {
          const period = extra(offer.row, 'period');
          if (!period) return offer;
          warn(
            offer.row,
            msg("A sale's dates are not kept: the price is the one that holds today."),
          );
          const price = readPrice(offer.row, written(offer.row, 'price'), warn);
          return isOn(period, now) ? offer : { ...offer, price, listPrice: null };
        }),
      };
    },
  };
}
