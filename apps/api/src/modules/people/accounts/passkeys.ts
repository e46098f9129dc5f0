import { randomInt } from 'node:crypto';
import { isStaff } from '@pallu/rules';
import { insertAll, type Reader, type Tx } from '../../../platform/db';
import type { Visitor } from '../../../platform/http';
import { newId, sha256 } from '../../../platform/ids';
import { clearHostState, readHostState, setHostState } from '../../site/host';
import type { PasskeyRow, UserRow } from './tables';

const RECOVERY_CODES = 8;
/** None that can be misread as another. Sixteen of them are too many to find from a hash. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function listPasskeys(db: Reader, userId: string): Promise<PasskeyRow[]> {
  return db.selectFrom('passkeys').selectAll().where('userId', '=', userId).orderBy('id').execute();
}

export async function listPasskeyHolders(db: Reader): Promise<string[]> {
  const rows = await db.selectFrom('passkeys').select('userId').distinct().execute();
  return rows.map(({ userId }) => userId);
}

export async function arePasskeysRequired(db: Reader): Promise<boolean> {
  return (await readHostState(db, 'passkeys-required')) !== undefined;
}

export function setPasskeysRequired(tx: Tx, required: boolean): Promise<void> {
  return (required ? setHostState : clearHostState)(tx, 'passkeys-required');
}

/**
 * The one rule. However a sign-in was made, and whenever, its staff role waits for a passkey if the account
 * has one or the shop requires them.
 */
export async function passkeyNeededBy(
  db: Reader,
  { userId, role, provedAt }: { userId: string; role: UserRow['role']; provedAt: number | null },
): Promise<Visitor['passkeyNeeded']> {
  if (!isStaff(role) || provedAt !== null) return undefined;
  if ((await listPasskeys(db, userId)).length > 0) return 'use';
  return (await arePasskeysRequired(db)) ? 'add' : undefined;
}

export type NewPasskey = Omit<PasskeyRow, 'id' | 'createdAt' | 'lastUsedAt'>;

/** False if some account has it already. */
export async function savePasskey(tx: Tx, passkey: NewPasskey): Promise<boolean> {
  const saved = await tx
    .insertInto('passkeys')
    .values({ ...passkey, id: newId(), createdAt: tx.now })
    .onConflict((row) => row.doNothing())
    .returning('id')
    .execute();
  return saved.length > 0;
}

/** False if it has been removed meanwhile. */
export async function notePasskeyUse(tx: Tx, { id, counter }: PasskeyRow): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('passkeys')
    .set({ counter, lastUsedAt: tx.now })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** One of an account's, or all. With the last go its recovery codes, and all that they and it had proved. */
export async function deletePasskeys(tx: Tx, userId: string, id?: string): Promise<void> {
  await tx
    .deleteFrom('passkeys')
    .where((eb) => eb.and(id ? { userId, id } : { userId }))
    .execute();
  if ((await listPasskeys(tx, userId)).length > 0) return;
  await tx.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await tx.updateTable('sessions').set({ provedAt: null }).where('userId', '=', userId).execute();
}

function hashOf(userId: string, code: string): string {
  return sha256(`${userId} ${code.toLowerCase().replace(/[\s-]/g, '')}`);
}

/** In place of any that the account had. Only their hashes are kept. */
export async function drawRecoveryCodes(tx: Tx, userId: string): Promise<string[]> {
  const four = (draw: () => string): string[] => Array.from({ length: 4 }, draw);
  const group = (): string => four(() => LETTERS.charAt(randomInt(LETTERS.length))).join('');
  const codes = Array.from({ length: RECOVERY_CODES }, () => four(group).join('-'));
  await tx.deleteFrom('recoveryCodes').where('userId', '=', userId).execute();
  await insertAll(
    tx,
    'recoveryCodes',
    codes.map((code) => ({ userId, codeHash: hashOf(userId, code) })),
  );
  return codes;
}

export async function spendRecoveryCode(tx: Tx, userId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('recoveryCodes')
    .where((eb) => eb.and({ userId, codeHash: hashOf(userId, code) }))
    .executeTakeFirst();
  return numDeletedRows > 0;
}

export async function countRecoveryCodes(db: Reader, userId: string): Promise<number> {
  const codes = db.selectFrom('recoveryCodes').select('codeHash').where('userId', '=', userId);
  return (await codes.execute()).length;
}
