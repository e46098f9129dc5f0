import { toIsoTime } from '../../../platform/clock';
import { compareText } from '../../../platform/collections';
import { selectAmong, type Page, type Paging, type Reader } from '../../../platform/db';
import { entriesOf, goodsSold, parcelsSent, type Entry } from './entries';
import { figureOf, presentFigure } from './figures';
import { requirePeriod } from './periods';
import type { Contribution, Figures, Selection } from './schemas';

function isIn({ by, key }: Selection): (entry: Entry) => boolean {
  return ({ groups }) => !by || groups[by]?.[0] === key;
}

/** The orders whose parts add up to one figure of the report, newest first. */
export async function ordersBehind(
  db: Reader,
  selection: Selection,
  figure: keyof Figures,
  { page, limit }: Paging,
): Promise<Page<Contribution>> {
  requirePeriod(selection);
  const values = new Map<string, number>();
  for await (const entries of entriesOf(db, selection)) {
    for (const { orderId, adds } of entries.filter(isIn(selection))) {
      const value = (values.get(orderId) ?? 0) + figureOf(adds, figure);
      if (value === 0) values.delete(orderId);
      else values.set(orderId, value);
    }
  }
  const shown = [...values.keys()]
    .sort()
    .reverse()
    .slice((page - 1) * limit, page * limit);
  const orders = await selectAmong(shown, (ids) =>
    db.selectFrom('orders').select(['id', 'number', 'name', 'createdAt']).where('id', 'in', ids),
  );
  return {
    total: values.size,
    items: orders
      .sort((left, right) => compareText(right.id, left.id))
      .map(({ id, createdAt, ...order }) => ({
        _id: id,
        ...order,
        createdAt: toIsoTime(createdAt),
        value: presentFigure(figure, values.get(id) ?? 0),
      })),
  };
}

/** The order lines in a selection's sales and returns. */
export async function* linesBehind(db: Reader, selection: Selection): AsyncGenerator<string[]> {
  requirePeriod(selection);
  for await (const entries of goodsSold(db, selection))
    yield entries.filter(isIn(selection)).flatMap(({ lineId }) => lineId ?? []);
}

/** The parcels of a selection that have no charge on record. */
export async function* unchargedParcels(
  db: Reader,
  selection: Selection,
): AsyncGenerator<string[]> {
  requirePeriod(selection);
  for await (const entries of parcelsSent(db, selection))
    yield entries
      .filter(isIn(selection))
      .flatMap(({ shipmentId, adds }) => (shipmentId && adds.missingCourier ? shipmentId : []));
}
