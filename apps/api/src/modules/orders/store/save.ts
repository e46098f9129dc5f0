import { insertAll, insertTogether, toJson, type Tables, type Tx } from '../../../platform/db';
import type { OrderDraft, OrderEventRow } from '../tables';

const PARTS = [
  'orderLines',
  'shipments',
  'amendments',
  'returnRequests',
  'payments',
  'refunds',
  'moneyMovements',
] as const;
export type Part = (typeof PARTS)[number];

/** An order as the rows that store it. */
export type OrderRows = { order: Tables['orders'] } & { [Table in Part]: Tables[Table][] };

export function toRows({
  lines,
  parcels,
  amendments,
  returnRequests,
  payments,
  refunds,
  movements,
  ...order
}: OrderDraft): OrderRows {
  return {
    order,
    orderLines: lines.map((line) => ({ ...line })),
    shipments: parcels.map((each) => ({ ...each, lines: toJson(each.lines) })),
    amendments: amendments.map((each) => ({ ...each, changes: toJson(each.changes) })),
    returnRequests: returnRequests.map((each) => ({
      ...each,
      lines: toJson(each.lines),
      photos: toJson(each.photos),
    })),
    payments: payments.map((each) => ({ ...each })),
    refunds: refunds.map((each) => ({ ...each })),
    moneyMovements: [...movements],
  };
}

function differences<Row extends object>(before: Row, after: Row): Partial<Row> | undefined {
  const changed = Object.entries(after).filter(
    ([name, value]) => value !== before[name as keyof Row],
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Row>) : undefined;
}

/** Rows are matched by id. Returns whether any was written. */
async function writePart(
  tx: Tx,
  table: Part,
  before: OrderRows,
  after: OrderRows,
): Promise<boolean> {
  const earlier = new Map<string, object>(before[table].map((row) => [row.id, row]));
  const added = after[table].filter(({ id }) => !earlier.has(id));
  await insertAll(tx, table, added);
  let written = added.length > 0;
  for (const row of after[table]) {
    const changes = differences(earlier.get(row.id) ?? row, row);
    if (changes) await tx.updateTable(table).set(changes).where('id', '=', row.id).execute();
    earlier.delete(row.id);
    written ||= changes !== undefined;
  }
  for (const id of earlier.keys()) await tx.deleteFrom(table).where('id', '=', id).execute();
  return written || earlier.size > 0;
}

export async function insertOrder(
  tx: Tx,
  { order, ...parts }: OrderRows,
  events: OrderEventRow[],
): Promise<void> {
  if (parts.shipments.length + parts.payments.length > 0) order.revision = 1;
  await insertTogether(tx, { orders: [order], ...parts, orderEvents: events });
}

/** Writes what differs, and moves `after` to its next revision if a screen could now be stale. Returns whether anything did. */
export async function updateOrder(
  tx: Tx,
  before: OrderRows,
  after: OrderRows,
  events: OrderEventRow[],
): Promise<boolean> {
  let revised = (['status', 'restOnDelivery', 'waits'] as const).some(
    (name) => before.order[name] !== after.order[name],
  );
  for (const table of PARTS) revised = (await writePart(tx, table, before, after)) || revised;
  if (revised) after.order.revision++;
  const changes = differences(before.order, after.order);
  if (changes)
    await tx.updateTable('orders').set(changes).where('id', '=', after.order.id).execute();
  await insertAll(tx, 'orderEvents', events);
  return changes !== undefined || events.length > 0;
}
