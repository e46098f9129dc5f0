import { groupBy } from '../../../../platform/collections';
import { parseQuantity, parseRupees, type Table } from '../../../../platform/sheets';
import { IN_STOCK, isBlank, SOLD_OUT } from '../reading';
import { foreignCurrencyIn, roleOf, type Role } from './column-roles';
import { SHEET_HEADINGS, type Mapping } from './sheet-fields';

const VISIBILITY_WORDS =
  /^(?:hidden|hide|show|visible|draft|live|(?:in)?active|(?:un)?published|(?:en|dis)abled|archived|private|discontinued|booked|reserved|on hold|[✓✔✗✘x])$/i;

export function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  return filled.length > 0 && filled.filter(test).length * 2 >= filled.length;
}

export const isFigure = (cell: string): boolean =>
  (parseRupees(cell) ?? parseQuantity(cell)) !== undefined;
export const isState = (cell: string): boolean =>
  [IN_STOCK, SOLD_OUT, VISIBILITY_WORDS].some((words) => words.test(cell));

function priceColumns(table: Table, called: (...roles: Role[]) => string[]): Mapping {
  const [cost] = called('cost');
  const [list] = called('list');
  const [sale] = called('sale');
  const usual = (['selling', 'plain', 'regular'] as const)
    .map((role) => called(role))
    .find((headings) => headings.length > 0);
  const unclear = called('unclearPrice').filter((each) => mostly(table.sample(each), isFigure));
  const candidates =
    usual ?? (sale && !list ? [sale] : unclear.length > 0 && !sale ? unclear : called('list'));
  // Of two that are named alike, only the seller knows which is charged.
  const price = candidates.length === 1 ? candidates[0] : undefined;
  const isAlwaysOnSale =
    sale && !usual && table.sample(sale).length >= table.sample(list ?? '').length;
  if (isAlwaysOnSale) return { price: sale, listPrice: list, cost };
  const listPrice = [list, ...called('regular')].find((each) => each && each !== price);
  return { price, listPrice, cost, salePrice: sale === price ? undefined : sale };
}

/** Which column holds each field, as far as the headings tell. */
export function guessColumns(table: Table): Mapping {
  const { price, listPrice, salePrice, cost, stock, ...named } = table.match(SHEET_HEADINGS);
  const free = table.headings.filter((heading) => !Object.values(named).includes(heading));
  const byRole = groupBy(
    free.filter((heading) => !foreignCurrencyIn(heading)),
    roleOf,
  );
  const called = (...roles: Role[]): string[] => roles.flatMap((role) => byRole.get(role) ?? []);
  const prices = priceColumns(table, called);
  const counts = called('current', 'stock', 'unclearStock');
  const count = counts.find((heading) => mostly(table.sample(heading), isFigure));
  const state = called('stock').find(
    (each) => mostly(table.sample(each), isState) && each !== count,
  );
  const foreign = free.find((each) => foreignCurrencyIn(each) && /price|rate|mrp/i.test(each));
  const mapping: Mapping = {
    ...named,
    ...prices,
    // So that the refusal names the currency.
    price: prices.price ?? foreign,
    stock: count ?? (state ? undefined : called('current', 'stock')[0]),
    availability: named.availability ?? state,
  };
  return Object.fromEntries(Object.entries(mapping).filter(([, heading]) => heading));
}
