import { toHundredths } from '@pallu/rules';
import {
  deletePastOrders,
  findPastOrders,
  pastOrderFacts,
  savePastOrders,
  type ListedOrder,
  type OrdersFile,
  type PastOrderRow,
} from '../../modules/imports/history';
import type { Change } from '../../modules/imports/jobs';
import {
  count,
  emptyOutcome,
  readEntries,
  type Group,
  type Outcome,
} from '../../modules/imports/products';
import { Directory } from '../../modules/people/customers';
import { indexById } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { newId, sha256 } from '../../platform/ids';
import type { Table } from '../../platform/sheets';
import { madeCustomers } from './import-customers';
import type { Importer } from './importer';

interface Arrival {
  order: ListedOrder;
  previous: PastOrderRow | undefined;
}

async function plan(
  db: Reader,
  table: Table,
  file: OrdersFile,
  groups: Group[],
): Promise<{ outcome: Outcome; arrivals: Arrival[] }> {
  const outcome = emptyOutcome();
  const entries = readEntries(table, groups, file.read, outcome, 'order');
  const saved = await findPastOrders(
    db,
    'key',
    entries.map(({ item }) => item.key),
  );
  const arrivals = entries.flatMap(({ item: order, warnings }) => {
    const previous = saved.find(({ key }) => key === order.key);
    const isKnown = previous?.details === pastOrderFacts(order).details;
    const { currency, total } = order.details;
    count(outcome, isKnown ? 'unchanged' : previous ? 'updated' : 'created');
    outcome.totals[currency] = (outcome.totals[currency] ?? 0) + toHundredths(total);
    outcome.warnings.push(...warnings);
    return isKnown ? [] : { order, previous };
  });
  return { outcome, arrivals };
}

async function toRow(tx: Tx, directory: Directory, order: ListedOrder): Promise<PastOrderRow> {
  const { key, placedAt, phone, parcelPhone, email, details } = order;
  const contact = { name: details.buyer, phone: phone || parcelPhone, email };
  const customer =
    directory.find(phone, email) ??
    directory.find(parcelPhone) ??
    (await directory.enrol(tx, contact, placedAt));
  return {
    id: newId(),
    key,
    placedAt,
    customerId: customer ? (customer.mergedInto ?? customer.id) : null,
    filedUnder: customer?.id ?? null,
    ...pastOrderFacts(order),
  };
}

/** Past orders are history: they take no stock, no number and no invoice, and nobody is told. */
export function orderImporter(db: Reader, table: Table, file: OrdersFile): Importer {
  return {
    about: { kind: 'orders', format: 'shopify' },
    groups: file.groups,
    preview: async (groups) => (await plan(db, table, file, groups)).outcome,
    async write(tx, groups) {
      await tx.lock('merging-customers');
      const { outcome, arrivals } = await plan(tx, table, file, groups);
      const directory = await Directory.open(
        tx,
        arrivals.flatMap(({ order }) => [order.phone, order.parcelPhone, order.email]),
      );
      const rows: PastOrderRow[] = [];
      const changes: Change<PastOrderRow, string>[] = [];
      for (const { order, previous = null } of arrivals) {
        const row = previous
          ? { ...previous, ...pastOrderFacts(order) }
          : await toRow(tx, directory, order);
        rows.push(row);
        changes.push({
          kind: 'past-order',
          subjectId: row.id,
          previous,
          result: sha256(row.details),
        });
      }
      await savePastOrders(tx, rows);
      return { outcome, changes: [...madeCustomers(directory), ...changes] };
    },
  };
}

export async function undoPastOrders(tx: Tx, changes: Change[]): Promise<number> {
  const saved = indexById(
    await findPastOrders(
      tx,
      'id',
      changes.map(({ subjectId }) => subjectId),
    ),
  );
  const untouched = (changes as Change<PastOrderRow, string>[]).filter(
    ({ subjectId, result }) => sha256(saved.get(subjectId)?.details ?? '') === result,
  );
  await deletePastOrders(
    tx,
    untouched.flatMap(({ subjectId, previous }) => (previous ? [] : subjectId)),
  );
  await savePastOrders(
    tx,
    untouched.flatMap(({ previous }) => previous ?? []),
  );
  return untouched.length;
}
