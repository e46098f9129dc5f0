import { randomBytes, randomInt } from 'node:crypto';
import type { Reader, Tx } from '../../../platform/db';
import { newToken, sameSecret, sha256 } from '../../../platform/ids';
import { nationalDigits } from '../../../platform/phones';
import type { UserRow } from './tables';
import { updateUser } from './users';

const MAX_GUESSES = 5;

/**
 * One browser's attempt to prove a phone. It has its own code and its own guesses, so nobody else can
 * spend or void them. It has no code until one is sent.
 */
interface Challenge {
  token: string;
  /** Short enough to type in a chat, from the phone, to have the code sent. */
  label: string;
}

export async function openChallenge(tx: Tx, phone: string, lifetime: number): Promise<Challenge> {
  const [token, label] = [newToken(), randomBytes(4).toString('hex').toUpperCase()];
  await tx
    .insertInto('phoneChallenges')
    .values({ id: sha256(token), phone, label, attempts: 0, expiresAt: tx.now + lifetime })
    .execute();
  return { token, label };
}

/** Gives a challenge its code, once. */
export async function drawCode(
  tx: Tx,
  phone: string,
  label: string,
  lifetime: number,
): Promise<string | undefined> {
  const code = String(randomInt(100_000, 1_000_000));
  const { numUpdatedRows } = await tx
    .updateTable('phoneChallenges')
    .set({ codeHash: sha256(code), expiresAt: tx.now + lifetime })
    .where((eb) => eb.and({ phone, label }))
    .where('codeHash', 'is', null)
    .where('expiresAt', '>', tx.now)
    .executeTakeFirst();
  return numUpdatedRows > 0 ? code : undefined;
}

/** Gives the phone that a right code proves. The caller must commit even after a wrong one. */
export async function answerChallenge(
  tx: Tx,
  token: string,
  code: string,
): Promise<string | undefined> {
  const id = sha256(token);
  const row = await tx
    .updateTable('phoneChallenges')
    .set((eb) => ({ attempts: eb('attempts', '+', 1) }))
    .where('id', '=', id)
    .where('attempts', '<', MAX_GUESSES)
    .where('expiresAt', '>', tx.now)
    .returning(['phone', 'codeHash'])
    .executeTakeFirst();
  if (!row?.codeHash || !sameSecret(sha256(code), row.codeHash)) return undefined;
  await tx.updateTable('phoneChallenges').set({ attempts: 0 }).where('id', '=', id).execute();
  return row.phone;
}

/** Spends a code that was right. False if it was spent already. */
export async function closeChallenge(tx: Tx, token: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('phoneChallenges')
    .where('id', '=', sha256(token))
    .executeTakeFirst();
  return numDeletedRows > 0;
}

/** Whether some account has saved this phone, or ordered with it. That proves nothing, but is worth asking about. */
export async function isPhoneOnAnAccount(db: Reader, phone: string): Promise<boolean> {
  const stored = [phone, nationalDigits(phone)];
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('phone', 'in', stored)
    .unionAll(
      db
        .selectFrom('orders')
        .innerJoin('customers', 'customers.id', 'orders.customerId')
        .select('orders.id')
        .where('customers.key', '=', phone)
        .where('userId', 'is not', null),
    )
    .limit(1)
    .executeTakeFirst();
  return user !== undefined;
}

/** A phone that was only typed into an account leads to none. */
export function findUserByProvenPhone(db: Reader, phone: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('provenPhone', '=', phone).executeTakeFirst();
}

/** The latest proof holds, so whoever had the number before is shut out. */
export async function giveProvenPhone(tx: Tx, userId: string, phone: string): Promise<UserRow> {
  await tx
    .updateTable('users')
    .set({ provenPhone: null })
    .where('provenPhone', '=', phone)
    .execute();
  return updateUser(tx, userId, { provenPhone: phone, phone: nationalDigits(phone) });
}
