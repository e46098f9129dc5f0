import { msg, together } from '@pallu/messages';
import type { Table } from '../../../../platform/sheets';
import type { Format } from '../reading';
import { roleOf } from './column-roles';
import { sheetFormat } from './sheet';
import type { Mapping } from './sheet-fields';

/* eslint-disable pallu/words -- as other programs spell them */
export const TALLY_HEADINGS = {
  name: ['Particulars'],
  stock: ['Quantity'],
  cost: ['Rate'],
  value: ['Value'],
};
/* eslint-enable pallu/words */

/** Tally's Stock Summary. Its rate is what the stock is valued at: a cost, and never a price. */
export function asTally(table: Table): Format | undefined {
  const { name, stock, cost, value } = table.match(TALLY_HEADINGS);
  const hasOnlyQuantities = table.headings.every(
    (each) => !roleOf(each) || roleOf(each) === 'stock',
  );
  if (!name || !stock || !((cost && value) || hasOnlyQuantities)) return undefined;
  // The closing balance follows the opening one, and what came in and went out.
  const closing = (heading: string): string | undefined =>
    table.headings.findLast((each) => each.startsWith(heading));
  const mapping: Mapping = { name, stock: closing(stock), ...(cost && { cost: closing(cost) }) };
  const written = table.reader(mapping);
  const sheet = sheetFormat(table, mapping, (row, field) => {
    const cell = written(row, field);
    if (field === 'id') return written(row, 'name')?.toLowerCase();
    if (field === 'cost') return cell?.replace(/\/\D+$/, '');
    return field === 'stock' ? (cell || '0').replace('(-)', '-') : cell;
  });

  return {
    ...sheet,
    name: 'tally',
    read(rows, warn) {
      const { id = '', offers, ...listing } = sheet.read(rows, warn);
      warn(
        rows[0],
        together([
          cost && msg("Tally's Rate was kept as the cost."),
          msg('The file has no selling price.'),
        ]),
        'guess',
      );
      return {
        ...listing,
        sourceKey: `tally:${id}`,
        offers: offers.map((offer) => ({ ...offer, ifNew: { price: 0 } })),
      };
    },
  };
}
