import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Reader, Tables, Tx } from '../../../platform/db';
import { newId, sameSecret, sha256 } from '../../../platform/ids';
import type { SecretPurpose } from './tables';

const MAX_GUESSES = 5;

interface NewSecret {
  purpose: SecretPurpose;
  userId: string | null;
  secret: string;
  lifetime: number;
  ipHash?: string;
}

export async function storeSecret(
  tx: Tx,
  { purpose, userId, secret, lifetime, ipHash }: NewSecret,
): Promise<void> {
  await tx
    .insertInto('oneTimeSecrets')
    .values({
      id: newId(),
      purpose,
      userId,
      secretHash: sha256(secret),
      attempts: 0,
      ipHash,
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
  db: Reader,
  purpose: SecretPurpose,
  token: string,
  now: number,
): Promise<{ userId: string | null } | undefined> {
  return db
    .selectFrom('oneTimeSecrets')
    .select('userId')
    .where('purpose', '=', purpose)
    .where('secretHash', '=', sha256(token))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
}

/** Uses a long token up. False if it was not there to use. */
export async function spendToken(tx: Tx, purpose: SecretPurpose, token: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('oneTimeSecrets')
    .where('purpose', '=', purpose)
    .where('secretHash', '=', sha256(token))
    .where('expiresAt', '>', tx.now)
    .executeTakeFirst();
  return numDeletedRows > 0;
}

function codesFor(
  eb: ExpressionBuilder<Tables, 'oneTimeSecrets'>,
  purpose: SecretPurpose,
  userId: string,
  network: string,
): Expression<SqlBool> {
  return eb
    .and({ purpose, userId })
    .and(eb('ipHash', 'is', null).or('ipHash', '=', sha256(network)));
}

/**
 * A short code is kept twice, each with its own few guesses: once for the network that asked, and
 * once for anywhere else. So a stranger can neither use up its guesses nor void it by asking again.
 */
export async function storeCode(
  tx: Tx,
  code: NewSecret & { userId: string },
  network: string,
): Promise<void> {
  await tx
    .deleteFrom('oneTimeSecrets')
    .where((eb) => codesFor(eb, code.purpose, code.userId, network))
    .execute();
  await storeSecret(tx, code);
  await storeSecret(tx, { ...code, ipHash: sha256(network) });
}

/** Spends one of a short code's few guesses. The caller must commit even after a wrong one. */
export async function guessCode(
  tx: Tx,
  purpose: SecretPurpose,
  userId: string,
  code: string,
  network: string,
): Promise<boolean> {
  const rows = await tx
    .updateTable('oneTimeSecrets')
    .set((eb) => ({ attempts: eb('attempts', '+', 1) }))
    .where((eb) => codesFor(eb, purpose, userId, network))
    .where('attempts', '<', MAX_GUESSES)
    .where('expiresAt', '>', tx.now)
    .returning('secretHash')
    .execute();
  return rows.some(({ secretHash }) => sameSecret(sha256(code), secretHash));
}
