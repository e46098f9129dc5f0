import { msg } from '@pallu/messages';
import { DAY, MINUTE } from '@pallu/rules';
import type { Database, Tx } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';
import type { Visitor } from '../../../platform/http';
import { newToken, sha256 } from '../../../platform/ids';
import { listPasskeys, passkeyNeededBy } from './passkeys';
import { forgetSources, sweepSources } from './sources';
import { updateUser } from './users';

export const SESSION_LIFETIME = 30 * DAY;
const FRESH_FOR = 5 * MINUTE;

/** Gives the token for the cookie. Only its hash is stored. */
export async function startSession(tx: Tx, userId: string, isProved = false): Promise<string> {
  const token = newToken();
  await tx
    .insertInto('sessions')
    .values({
      id: sha256(token),
      userId,
      expiresAt: tx.now + SESSION_LIFETIME,
      createdAt: tx.now,
      provedAt: isProved ? tx.now : null,
    })
    .execute();
  return token;
}

/** Reads the role afresh on every call, so that a change of role, or a first passkey, holds at once. */
export async function findSession(db: Database, token: string): Promise<Visitor | undefined> {
  const session = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['sessions.id as sessionId', 'sessions.userId', 'sessions.provedAt', 'users.role'])
    .where('sessions.id', '=', sha256(token))
    .where('sessions.expiresAt', '>', db.clock.now())
    .executeTakeFirst();
  if (!session) return undefined;
  const { sessionId, userId, role } = session;
  const passkeyNeeded = await passkeyNeededBy(db, session);
  return { sessionId, userId, role: passkeyNeeded ? 'user' : role, passkeyNeeded };
}

/** A cookie can be stolen, so it is not enough: she must just have signed in, and by a passkey if she has one. */
export async function requireFreshSignIn(
  tx: Tx,
  { userId, sessionId }: Visitor,
  grace = 0,
): Promise<void> {
  const session = await tx
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', sessionId)
    .executeTakeFirst();
  const hasPasskey = (await listPasskeys(tx, userId)).length > 0;
  const since = (hasPasskey ? session?.provedAt : session?.createdAt) ?? 0;
  if (tx.now - since > FRESH_FOR + grace)
    throw new ShopError(403, 'sign_in_again', msg('Please sign in again'), { hasPasskey });
}

export async function endOtherSessions(tx: Tx, userId: string, keepSessionId = ''): Promise<void> {
  await tx
    .deleteFrom('devices')
    .where('userId', '=', userId)
    .where('sessionId', '<>', keepSessionId)
    .execute();
  await tx
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('id', '<>', keepSessionId)
    .execute();
}

export async function endSession(tx: Tx, sessionId: string): Promise<void> {
  await tx.deleteFrom('sessions').where('id', '=', sessionId).execute();
  await tx.deleteFrom('devices').where('sessionId', '=', sessionId).execute();
}

/** Sets a password and ends every sign-in made with the old one, except the caller's own. */
export async function replacePassword(
  tx: Tx,
  userId: string,
  passwordHash: string,
  keepSessionId = '',
): Promise<void> {
  // Without the old password, whoever had the account may be a stranger, and so may its phone.
  await updateUser(tx, userId, { passwordHash, ...(!keepSessionId && { provenPhone: null }) });
  await forgetSources(tx, userId);
  await endOtherSessions(tx, userId, keepSessionId);
}

export async function sweepAccounts(tx: Tx): Promise<void> {
  await tx.deleteFrom('sessions').where('expiresAt', '<', tx.now).execute();
  await tx.deleteFrom('oneTimeSecrets').where('expiresAt', '<', tx.now).execute();
  await tx.deleteFrom('phoneChallenges').where('expiresAt', '<', tx.now).execute();
  await sweepSources(tx);
}

export async function signEveryoneOut(tx: Tx): Promise<void> {
  await tx.deleteFrom('sessions').execute();
  await tx.deleteFrom('oneTimeSecrets').execute();
  await tx.deleteFrom('phoneChallenges').execute();
  await tx.deleteFrom('devices').execute();
}
