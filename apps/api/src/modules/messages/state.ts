import { type Words } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Reader, Tx } from '../../platform/db';
import { sayStored, storeWords } from '../../platform/stored-words';
import type { PushKeys } from './push';

function read(db: Reader, name: string): Promise<{ value: string; setAt: number } | undefined> {
  return db.selectFrom('noticeState').selectAll().where('name', '=', name).executeTakeFirst();
}

/** What last stopped WhatsApp from working, unless a message has arrived since. */
export async function readTrouble(db: Reader): Promise<string | undefined> {
  const trouble = await read(db, 'trouble');
  return trouble && sayStored(trouble.value);
}

/** True if the seller has not heard of any trouble for a day. */
export async function noteTrouble(tx: Tx, reason: Words): Promise<boolean> {
  const value = storeWords(reason);
  const written = await tx
    .insertInto('noticeState')
    .values({ name: 'trouble', value, setAt: tx.now })
    .onConflict((row) =>
      row
        .column('name')
        .doUpdateSet({ value, setAt: tx.now })
        .where('noticeState.setAt', '<=', tx.now - DAY),
    )
    .returning('name')
    .executeTakeFirst();
  return written !== undefined;
}

export async function clearTrouble(tx: Tx): Promise<void> {
  await tx.deleteFrom('noticeState').where('name', '=', 'trouble').execute();
}

export async function readPushKeys(db: Reader): Promise<PushKeys | undefined> {
  const row = await read(db, 'push-keys');
  return row && (JSON.parse(row.value) as PushKeys);
}

/** The first pair stays, since every device has subscribed to it. */
export async function keepPushKeys(tx: Tx, keys: PushKeys): Promise<PushKeys> {
  await tx
    .insertInto('noticeState')
    .values({ name: 'push-keys', value: JSON.stringify(keys), setAt: tx.now })
    .onConflict((row) => row.column('name').doNothing())
    .execute();
  return (await readPushKeys(tx)) ?? keys;
}
