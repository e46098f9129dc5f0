import { ordersOfCustomer, readOrders } from '../modules/orders';
import { arePasskeysRequired, setPasskeysRequired } from '../modules/people/accounts';
import { erasePerson } from '../modules/people/erasures';
import { changeSettings, readSettings, type Settings } from '../modules/site/settings';
import { chunks } from '../platform/collections';
import { insertAll, selectAmong, type Tables, type Tx } from '../platform/db';
import { forgetAccount } from '../workflows/people/delete-account';
import { undoMerge } from '../workflows/people/merge-customers';
import { forgetCustomer, unfileErased } from '../workflows/people/personal-data';

/** Who may get in, who may be written to, and who has been. The backup's rows make way for these. */
const REPLACED = [
  'apiKeys',
  'connections',
  'passkeys',
  'recoveryCodes',
  'webhookEndpoints',
  'identities',
  'invitations',
  'resellerLinks',
  'knownSources',
  'creditLinks',
  'consents',
  'subscribers',
  'broadcasts',
  'broadcastRecipients',
] as const;
const KEPT = [...REPLACED, 'users', 'erasures', 'strayPayments'] as const;

/** What a restore must not take back: access, where the money goes, and people's own wishes. */
export type WhatStays = { [Table in (typeof KEPT)[number]]: Tables[Table][] } & {
  payments: Settings['payments'];
  passkeysRequired: boolean;
};

export async function readWhatStays(tx: Tx): Promise<WhatStays> {
  const stays: Record<string, unknown> = { payments: (await readSettings(tx)).payments };
  stays.passkeysRequired = await arePasskeysRequired(tx);
  for (const table of KEPT) stays[table] = await tx.selectFrom(table).selectAll().execute();
  return stays as WhatStays;
}

/** Writes each row over the one that has its key, if there is one. */
async function putBack<Table extends keyof Tables>(
  tx: Tx,
  table: Table,
  key: (keyof Tables[Table] & string)[],
  rows: Tables[Table][],
): Promise<void> {
  for (const batch of chunks(rows as Tables['erasures'][], 500))
    await tx
      .insertInto(table as 'erasures')
      .values(batch)
      .onConflict((row) =>
        row
          .columns(key as 'id'[])
          .doUpdateSet((eb) =>
            Object.fromEntries(
              Object.keys(batch[0] ?? {}).map((name) => [name, eb.ref(`excluded.${name as 'id'}`)]),
            ),
          ),
      )
      .execute();
}

/** By who she was in the backup, and then row by row, for what was not yet known to be hers. */
async function eraseAgain(tx: Tx, { erasures, users: kept }: WhatStays): Promise<void> {
  const rows: Record<string, string[]> = {};
  for (const { tableName, id } of erasures) (rows[tableName] ??= []).push(id);
  const { customers: ids = [], users = [], orders = [] } = rows;
  const accounts = await selectAmong(users, (batch) =>
    tx.selectFrom('users').selectAll().where('id', 'in', batch),
  );
  // An account that joined another gave it its phone, and what is known by that stays.
  const phones = new Set(kept.map(({ provenPhone }) => provenPhone));
  for (const { provenPhone, ...account } of accounts)
    await forgetAccount(tx, {
      ...account,
      provenPhone: phones.has(provenPhone) ? null : provenPhone,
    });
  const customers = await selectAmong(ids, (batch) =>
    tx.selectFrom('customers').selectAll().where('id', 'in', batch),
  );
  for (const customer of customers) {
    const { id, mergedInto } = customer;
    if (mergedInto && ids.includes(mergedInto)) continue;
    // Records may have been separated, and orders given to another, before she was erased.
    if (mergedInto) await undoMerge(tx, mergedInto, id);
    const others = tx.selectFrom('customers').select('id').where('mergedInto', '=', id);
    for (const other of await others.execute())
      if (!ids.includes(other.id)) await undoMerge(tx, id, other.id);
    for (const order of await ordersOfCustomer(tx, id))
      if (!orders.includes(order.id))
        await tx
          .updateTable('orders')
          .set({ customerId: null })
          .where('id', '=', order.id)
          .execute();
    await forgetCustomer(tx, customer);
  }
  await unfileErased(tx, await readOrders(tx, orders));
  await erasePerson(tx, { rows, orderIds: orders });
  await putBack(tx, 'erasures', ['id', 'tableName'], erasures);
}

async function keepAccounts(tx: Tx, { users }: WhatStays): Promise<void> {
  // An email or a phone is one account's, and may have passed to another since.
  await selectAmong(
    users.map(({ email }) => email),
    (batch) => tx.updateTable('users').set({ email: '' }).where('email', 'in', batch),
  );
  await selectAmong(
    users.flatMap(({ provenPhone }) => provenPhone ?? []),
    (batch) => tx.updateTable('users').set({ provenPhone: null }).where('provenPhone', 'in', batch),
  );
  await tx.updateTable('users').set({ role: 'user' }).execute();
  await putBack(tx, 'users', ['id'], users);
}

/** False, and nothing is done, if what was replaced was not this shop: they have no account in common. */
export async function keepWhatStays(tx: Tx, stays: WhatStays): Promise<boolean> {
  const shared = await selectAmong(
    [...stays.users, ...stays.erasures].map(({ id }) => id),
    (batch) => tx.selectFrom('users').select('id').where('id', 'in', batch),
  );
  if (shared.length === 0) return false;
  await eraseAgain(tx, stays);
  await keepAccounts(tx, stays);
  for (const table of REPLACED) {
    await tx.deleteFrom(table).execute();
    await insertAll(tx, table, stays[table]);
  }
  await putBack(tx, 'strayPayments', ['id'], stays.strayPayments);
  await setPasskeysRequired(tx, stays.passkeysRequired);
  const { upi, upiAddress } = stays.payments;
  await changeSettings(tx, { payments: { upi, upiAddress } });
  return true;
}
