import { DAY } from '@pallu/rules';
import type { Database, Tx } from '../../../platform/db';
import type { Visitor } from '../../../platform/http';
import { newToken, sha256 } from '../../../platform/ids';
import { forgetSources, sweepSources } from './sources';
import { updateUser } from './users';

export const SESSION_LIFETIME = 30 * DAY;

/** Gives the token for the cookie. Only its hash is stored. */
export async function startSession(tx: Tx, userId: string): Promise<string> {
  const token = newToken();
  await tx
    .insertInto('sessions')
    .values({ id: sha256(token), userId, expiresAt: tx.now + SESSION_LIFETIME, createdAt: tx.now })
    .execute();
  return token;
}

/** Reads the role afresh on every call, so that a change of role holds at once. */
export function findSession(db: Database, token: string): Promise<Visitor | undefined> {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['sessions.id as sessionId', 'sessions.userId', 'users.role'])
    .where('sessions.id', '=', sha256(token))
    .where('sessions.expiresAt', '>', db.clock.now())
    .executeTakeFirst();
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
  await tx
    .deleteFrom('devices')
    .where('userId', '=', userId)
    .where('sessionId', '<>', keepSessionId)
    .execute();
  await forgetSources(tx, userId);
  await tx
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('id', '<>', keepSessionId)
    .execute();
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
