import { sql, type RawBuilder } from 'kysely';
import type { Database } from '../../../platform/db';
import { CREDIT_GAINED } from '../../orders';
import { DAILY } from './day-totals';
import { buyersOf, during, goodsSold, TRAITS, type Trait } from './entries';
import type { Period, Tally } from './schemas';

/** A period's entries that have one value of a trait, added up. */
export type Sum = Partial<Tally> & { trait: Trait; value: string };

function sumsOf(figures: string[]): RawBuilder<unknown> {
  return sql.join(figures.map((figure) => sql`sum(${sql.ref(figure)}) as ${sql.ref(figure)}`));
}

/** All but products. The oldest is first, which decides between equal groups and two spellings of a courier. */
export async function addUpTraits(db: Database, period: Period): Promise<Sum[]> {
  const { rows } = await sql<Sum>`
    select trait, value, ${sumsOf(DAILY)} from day_totals
    where trait in (${sql.join(TRAITS.filter((trait) => trait !== 'product'))}) and ${during(period, 'day')}
    group by trait, value order by min(first)`.execute(db.background);
  return rows;
}

/** A year's are too many to bring out of the database, so `wanted` is how many of the best sellers, or else their ids. */
export async function addUpProducts(
  db: Database,
  period: Period,
  wanted: number | string[],
): Promise<Sum[]> {
  const figures = Object.keys(goodsSold(period).adds);
  const [among, limit] = Array.isArray(wanted)
    ? [sql`value in (${sql.join(['', ...wanted])})`, wanted.length]
    : [sql`true`, wanted];
  const { rows } = await sql<Sum>`
    select 'product' as trait, value, ${sumsOf(figures)} from day_totals
    where trait = 'product' and ${during(period, 'day')} and ${among}
    group by value having ${sql.join(
      figures.map((figure) => sql`sum(${sql.ref(figure)}) <> 0`),
      sql` or `,
    )}
    order by sum(sales) - sum(returns) desc, min(first) limit ${limit}`.execute(db.background);
  return rows;
}

/** Store credit that was given for nothing, less what was undone. It belongs to no order. */
export async function addUpGoodwill(db: Database, period: Period): Promise<number> {
  const { rows } = await sql<{ amount: number }>`
    select coalesce(sum(${CREDIT_GAINED}), 0) as amount from money_movements
    where customer_id is not null and kind = 'goodwill' and ${during(period, 'created_at')}`.execute(
    db.background,
  );
  return rows[0]?.amount ?? 0;
}

export async function addUpBuyers(db: Database, period: Period): Promise<Sum[]> {
  const { rows, adds } = buyersOf(db, period);
  const sums = Object.entries(adds).map(([figure, add]) => sql`sum(${add}) as ${sql.ref(figure)}`);
  const query = sql<Sum>`
    select 'origin' as trait, origin as value, ${sql.join(sums)} from (${rows}) as entry group by origin`;
  return (await query.execute(db.background)).rows;
}

/** In paise, by the time at which each day began. */
export async function netSalesByDay(db: Database, period: Period): Promise<Map<number, number>> {
  const { rows } = await sql<{ day: number; net: number }>`
    select day, sum(sales - returns) as net from day_totals
    where trait = 'origin' and ${during(period, 'day')} group by day`.execute(db.background);
  return new Map(rows.map(({ day, net }) => [day, net]));
}
