import { msg } from '@pallu/messages';
import { toIsoTime } from '../../../platform/clock';
import { groupBy } from '../../../platform/collections';
import { fromJson, toJson, type Reader } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { readPastProfiles, type PastProfile } from '../../imports/history';
import { consentOf } from '../../messages';
import { counts, firstProven, isSelfMade } from '../../orders';
import { businessOf } from './business';
import { creditHistoryOf } from './credit';
import { presentCustomers } from './figures';
import { contactOf, getCustomer, mergedInto } from './records';
import type { CustomerDetail } from './schemas';

const LATEST = 200;

function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}

/** Those of confirmed orders come first, since anyone can begin an order with another's phone. */
async function addressesOf(
  db: Reader,
  id: string,
  imported: PastProfile[],
): Promise<Pick<CustomerDetail, 'addresses' | 'provenAddress'>> {
  const rows = await db
    .selectFrom('orders')
    .select(['id', 'address', 'confirmedAt', 'status', 'paid', 'channel', 'ipHash'])
    .where('customerId', '=', id)
    .where('sender', '=', '')
    .where('mergedInto', 'is', null)
    .orderBy('createdAt', 'desc')
    .orderBy('number', 'desc')
    .limit(LATEST)
    .execute();
  const ranked = rows.toSorted((left, right) => Number(counts(right)) - Number(counts(left)));
  const proven = await firstProven(
    db,
    ranked.filter((each) => each.address && (each.paid > 0 || !isSelfMade(each))),
  );
  const older = imported.flatMap(({ address: { country, ...address } }) =>
    address.line1 ? { ...address, ...(country !== 'IN' && { country }) } : [],
  );
  const from = (orders: typeof rows): CustomerDetail['addresses'] => [
    ...orders.flatMap(({ address }) => (address ? fromJson(address) : [])),
    ...older,
  ];
  return {
    addresses: firstOfEach(from(ranked), ({ line1, pincode }) =>
      `${line1} ${pincode}`.toLowerCase().replace(/[\s,.]/g, ''),
    ),
    provenAddress: from(rows.filter((row) => row.id === proven?.id))[0],
  };
}

async function measurementsOf(db: Reader, id: string): Promise<CustomerDetail['measurements']> {
  const rows = await db
    .selectFrom('orders')
    .innerJoin('orderLines', 'orderLines.orderId', 'orders.id')
    .select(['orderLines.name', 'measurements', 'createdAt'])
    .where('customerId', '=', id)
    .where('sender', '=', '')
    .where('measurements', '<>', toJson({}))
    .orderBy('orderLines.id', 'desc')
    .limit(LATEST)
    .execute();
  return firstOfEach(rows, ({ name }) => name).map(({ name, measurements, createdAt }) => ({
    name,
    values: fromJson(measurements),
    at: toIsoTime(createdAt),
  }));
}

export async function showCustomer(db: Reader, anyId: string): Promise<CustomerDetail> {
  const record = await getCustomer(db, anyId);
  const { id, key, revision, createdAt } = record;
  const [customer] = await presentCustomers(db, [id]);
  if (!customer) throw notFound(msg('Customer not found'));
  const merged = await mergedInto(db, id);
  const ids = [id, ...merged.map((row) => row.id)];
  const profiles = await readPastProfiles(db, ids);
  const imported = ids.flatMap((each) => profiles.get(each) ?? []);
  return {
    ...customer,
    ...businessOf(record),
    revision,
    createdAt: toIsoTime(createdAt),
    ...(await addressesOf(db, id, imported)),
    measurements: await measurementsOf(db, id),
    creditHistory: await creditHistoryOf(db, id),
    consent: await consentOf(db, key),
    imported: imported[0] ?? null,
    merged: merged.map((row) => ({ _id: row.id, ...contactOf(row) })),
  };
}
