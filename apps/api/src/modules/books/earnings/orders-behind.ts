import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { addDays } from '@pallu/rules';
import { sql, type RawBuilder } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import { chunks, compareText } from '../../../platform/collections';
import {
  selectAmong,
  selectPageInOnePass,
  type Database,
  type Page,
  type Paging,
} from '../../../platform/db';
import { buyersOf, dailyEntriesOf, goodsSold, parcelsSent, type Entries } from './entries';
import { figureOf, presentFigure } from './figures';
import { GROUPINGS } from './groups';
import { daysIn, requirePeriod } from './periods';
import type { Contribution, Figures, Period, Selection } from './schemas';

const ROWS_AT_ONCE = 250;

/** The condition for one of these entries to be in a selection's group. */
async function isIn(
  db: Database,
  { rows, traits }: Entries,
  { by, key }: Selection,
): Promise<RawBuilder<boolean>> {
  if (!by) return sql`true`;
  const [trait, groupOf] = GROUPINGS[by];
  if (!traits.includes(trait)) return sql`false`;
  // A record's id is its key. Any other group may gather several values, as Instagram does its sites.
  if (trait === by) return sql`${sql.ref(trait)} = ${key}`;
  const known = sql<{
    value: string;
  }>`select distinct ${sql.ref(trait)} as value from (${rows}) as entry`;
  const values = (await known.execute(db.background)).rows.flatMap(({ value }) =>
    groupOf(value)[0] === key ? value : [],
  );
  return values.length > 0 ? sql`${sql.ref(trait)} in (${sql.join(values)})` : sql`false`;
}

/** What each of these entries adds to a figure, if anything. */
function termsOf({ adds }: Entries, figure: keyof Figures): RawBuilder<unknown>[] {
  return Object.entries(adds).flatMap(([name, add]) => {
    const sign = figureOf({ [name]: 1 }, figure);
    return sign ? sql`${sql.lit(sign)} * (${add})` : [];
  });
}

/** The orders whose parts add up to one figure of the report, newest first. */
export async function ordersBehind(
  db: Database,
  selection: Selection,
  figure: keyof Figures,
  paging: Paging,
): Promise<Page<Contribution>> {
  requirePeriod(selection);
  const parts = await Promise.all(
    [...dailyEntriesOf(db, selection), buyersOf(db, selection)]
      .filter((entries) => termsOf(entries, figure).length > 0)
      .map(
        async (entries) => sql`
          select order_id, ${sql.join(termsOf(entries, figure), sql` + `)} as part
          from (${entries.rows}) as entry where ${await isIn(db, entries, selection)}`,
      ),
  );
  const values = sql<{ orderId: string; value: number }>`(
    select order_id, sum(part) as value from (${sql.join(parts, sql` union all `)}) as parts
    group by order_id having sum(part) <> 0)`;
  const { items, total } = await selectPageInOnePass(
    db.background
      .selectFrom(values.as('behind'))
      .select(['orderId', 'value'])
      .orderBy('orderId', 'desc'),
    paging,
  );
  const valueOf = new Map(items.map(({ orderId, value }) => [orderId, value]));
  const orders = await selectAmong(valueOf.keys(), (ids) =>
    db.selectFrom('orders').select(['id', 'number', 'name', 'createdAt']).where('id', 'in', ids),
  );
  return {
    total,
    items: orders
      .sort((left, right) => compareText(right.id, left.id))
      .map(({ id, createdAt, ...order }) => ({
        _id: id,
        ...order,
        createdAt: toIsoTime(createdAt),
        value: presentFigure(figure, valueOf.get(id) ?? 0),
      })),
  };
}

/** Reads a day at a time, and gives as many ids as one short transaction can act on. */
async function* walk(
  db: Database,
  selection: Selection,
  entriesIn: (period: Period) => Entries,
  query: (selected: RawBuilder<unknown>) => RawBuilder<{ id: string }>,
): AsyncGenerator<string[]> {
  requirePeriod(selection);
  const isSelected = await isIn(db, entriesIn(selection), selection);
  for (let index = 0; index < daysIn(selection); index++) {
    const day = addDays(selection.from, index);
    const selected = sql`(${entriesIn({ from: day, to: day }).rows}) as entry where ${isSelected}`;
    const { rows } = await query(selected).execute(db.background);
    for (const some of chunks(rows, ROWS_AT_ONCE)) {
      yield some.map(({ id }) => id);
      await yieldToRequests();
    }
  }
}

/** The order lines in a selection's sales and returns. */
export function linesBehind(db: Database, selection: Selection): AsyncGenerator<string[]> {
  return walk(db, selection, goodsSold, (selected) => sql`select line_id as id from ${selected}`);
}

/** The parcels of a selection that have no charge on record. */
export function unchargedParcels(db: Database, selection: Selection): AsyncGenerator<string[]> {
  return walk(
    db,
    selection,
    (period) => parcelsSent(db, period),
    (selected) => sql`select id from ${selected} and is_uncharged = 1`,
  );
}
