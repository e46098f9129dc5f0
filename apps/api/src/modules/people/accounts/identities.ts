import type { Tx } from '../../../platform/db';
import type { Identity } from './identity-provider';
import type { UserRow } from './tables';
import { findUserByEmail, getUser } from './users';

/** The account of a provider's identity. An email leads to one only the first time, and only if it is proven. */
export async function accountOfIdentity(
  tx: Tx,
  { issuer, subject, email, ownsEmail }: Identity,
): Promise<UserRow | 'no_account' | 'unproven'> {
  await tx.lock(`identity:${subject}`);
  const linked = await tx
    .selectFrom('identities')
    .select('userId')
    .where((eb) => eb.and({ issuer, subject }))
    .executeTakeFirst();
  if (linked) return getUser(tx, linked.userId);

  const user = await findUserByEmail(tx, email);
  if (!user) return 'no_account';
  if (!ownsEmail) return 'unproven';
  // It adds nothing if the account is another person's at this provider, as when an email is reissued.
  const added = await tx
    .insertInto('identities')
    .values({ issuer, subject, userId: user.id, createdAt: tx.now })
    .onConflict((row) => row.doNothing())
    .returning('userId')
    .executeTakeFirst();
  return added ? user : 'unproven';
}

export async function forgetIdentities(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('identities').where('userId', '=', userId).execute();
}
