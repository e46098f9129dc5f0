import type { Tx } from '../../../platform/db';
import { newId, sameSecret, sha256 } from '../../../platform/ids';
import type { SecretPurpose } from './tables';

const MAX_GUESSES = 5;

interface NewSecret {
  purpose: SecretPurpose;
  userId: string | null;
  secret: string;
  lifetime: number;
}

export async function storeSecret(
  tx: Tx,
  { purpose, userId, secret, lifetime }: NewSecret,
): Promise<void> {
  await tx
    .insertInto('oneTimeSecrets')
    .values({
      id: newId(),
      purpose,
      userId,
      secretHash: sha256(secret),
      attempts: 0,
      expiresAt: tx.now + lifetime,
    })
    .execute();
}

/** Voids a user's secrets of one purpose; with `null`, those that belong to no user. */
export async function voidSecrets(
  tx: Tx,
  purpose: SecretPurpose,
  userId: string | null,
): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('oneTimeSecrets')
    .where('purpose', '=', purpose)
    .where('userId', userId === null ? 'is' : '=', userId)
    .executeTakeFirst();
  return numDeletedRows > 0;
}

/** Finds a long token, which is too hard to guess to need a count of attempts. */
export function findToken(
  tx: Tx,
  purpose: SecretPurpose,
  token: string,
): Promise<{ userId: string | null } | undefined> {
  return tx
    .selectFrom('oneTimeSecrets')
    .select('userId')
    .where('purpose', '=', purpose)
    .where('secretHash', '=', sha256(token))
    .where('expiresAt', '>', tx.now)
    .executeTakeFirst();
}

/** Spends one of a short code's few guesses. The caller must commit even after a wrong one. */
export async function guessCode(
  tx: Tx,
  purpose: SecretPurpose,
  userId: string,
  code: string,
): Promise<boolean> {
  const rows = await tx
    .updateTable('oneTimeSecrets')
    .set((eb) => ({ attempts: eb('attempts', '+', 1) }))
    .where('purpose', '=', purpose)
    .where('userId', '=', userId)
    .where('attempts', '<', MAX_GUESSES)
    .where('expiresAt', '>', tx.now)
    .returning('secretHash')
    .execute();
  return rows.some(({ secretHash }) => sameSecret(sha256(code), secretHash));
}
