import { sql } from 'kysely';
import { groupBy, unique } from '../../../platform/collections';
import { selectAmong, type Reader, type Tx } from '../../../platform/db';
import { customerFor, type Contact } from './records';
import type { CustomerRow } from './tables';

type Entry = Pick<CustomerRow, 'id' | 'key' | 'email' | 'mergedInto'>;

/** Finds and enrols many customers at a time, for an import. Phones are E.164. */
export class Directory {
  readonly #byKey: Map<string, Entry>;
  readonly #byEmail: Map<string, Entry[]>;
  /** The ids of those that `enrol` has made. */
  readonly made: string[] = [];

  private constructor(entries: Entry[]) {
    this.#byKey = new Map(entries.map((entry) => [entry.key, entry]));
    this.#byEmail = groupBy(this.#byKey.values(), ({ email }) => email);
  }

  /** It knows only those who have one of these phones or emails. */
  static async open(db: Reader, phonesAndEmails: string[]): Promise<Directory> {
    const entries = await selectAmong(phonesAndEmails.filter(Boolean), (batch) =>
      db
        .selectFrom('customers')
        .select(['id', 'key', 'email', 'mergedInto'])
        .where((eb) => eb('key', 'in', batch).or('email', 'in', batch)),
    );
    return new Directory(entries);
  }

  /** By phone, or else by an email that only one customer has. */
  find(phone: string, email = ''): Entry | undefined {
    const sharing = (email && this.#byEmail.get(email)) || [];
    const isOwn = unique(sharing.map(({ id, mergedInto }) => mergedInto ?? id)).length === 1;
    return this.#byKey.get(phone) ?? this.#byKey.get(email) ?? (isOwn ? sharing[0] : undefined);
  }

  /** For a contact that `find` did not find. `activeAt` places the record in the list. */
  async enrol(tx: Tx, contact: Contact, activeAt: number): Promise<Entry | undefined> {
    const row = await customerFor(tx, contact);
    if (!row) return undefined;
    this.#byKey.set(row.key, row);
    this.#byEmail.set(row.email, [...(this.#byEmail.get(row.email) ?? []), row]);
    if (row.createdAt === tx.now && !this.made.includes(row.id)) {
      await tx.updateTable('customers').set({ activeAt }).where('id', '=', row.id).execute();
      this.made.push(row.id);
    }
    return row;
  }
}

/** Deletes those of these that nobody has edited or merged, and that have no order, past or new, and no credit. */
export async function deleteUnusedCustomers(tx: Tx, ids: string[]): Promise<number> {
  const deleted = await selectAmong(ids, (batch) =>
    tx
      .deleteFrom('customers')
      .where('id', 'in', batch)
      .where('revision', '=', 0)
      .where('mergedInto', 'is', null)
      .where(sql<boolean>`not exists (select 1 from orders where customer_id = customers.id)`)
      .where(sql<boolean>`not exists (select 1 from past_orders where customer_id = customers.id)`)
      .where(
        sql<boolean>`not exists (select 1 from money_movements where customer_id = customers.id)`,
      )
      .returning('id'),
  );
  for (const { id } of deleted) tx.announce('customer.deleted', { customerId: id });
  return deleted.length;
}
