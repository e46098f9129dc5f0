import { randomBytes, randomInt } from 'node:crypto';
import type { Reader, Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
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

/** Gives the phone that a right code proves, once. The caller must commit even after a wrong one. */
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
  await tx.deleteFrom('phoneChallenges').where('id', '=', id).execute();
  return row.phone;
}

/** A phone that was only typed into an account leads to none. */
export function findUserByProvenPhone(db: Reader, phone: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('provenPhone', '=', phone).executeTakeFirst();
}

/** The latest proof holds, so whoever had the number before is shut out. */
export async function giveProvenPhone(tx: Tx, userId: string, phone: string): Promise<UserRow> {
  const holder = await findUserByProvenPhone(tx, phone);
  if (holder && holder.id !== userId) {
    if (!holder.email)
      throw conflict(
        'phone_taken',
        'This number is the only way in to another account. Sign in with a code and delete that account first; its orders will stay.',
      );
    await updateUser(tx, holder.id, { provenPhone: null });
  }
  return updateUser(tx, userId, { provenPhone: phone, phone: nationalDigits(phone) });
}
