import { msg } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Database, Tx } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import type { ShopEvent } from '../../messages';
import { forgetUnusedAddresses } from './addresses';
import { hashPassword, passwordMatches } from './passwords';
import { findToken, storeSecret } from './secrets';
import { replacePassword } from './sessions';
import { recogniseSource, type Source } from './sources';
import type { UserRow } from './tables';
import { getUser, updateUser } from './users';

/** Records an event that is mailed. A shop without mail has none to give. */
export type MailEvent = (tx: Tx, event: ShopEvent) => Promise<unknown>;

export async function beginEmailVerification(tx: Tx, user: UserRow): Promise<ShopEvent> {
  const secret = newToken();
  await storeSecret(tx, { purpose: 'verify-email', userId: user.id, secret, lifetime: 3 * DAY });
  return { type: 'email-to-confirm', to: { email: user.email }, token: secret };
}

/** Whoever has the email takes the account. In a browser that is new to it, she may not be who made it. */
export async function takeOverAccount(
  tx: Tx,
  { id, emailVerifiedAt }: UserRow,
  passwordHash: string,
  source: Source,
): Promise<void> {
  if (emailVerifiedAt === null && !(await recogniseSource(tx, id, source)).device)
    await forgetUnusedAddresses(tx, id);
  await replacePassword(tx, id, passwordHash);
  await updateUser(tx, id, { emailVerifiedAt: emailVerifiedAt ?? tx.now });
}

/**
 * Someone has proven an email that anyone could have registered, so whoever chose the password is
 * shut out. Staff keep theirs, since the owner has vouched for them, and so does everyone in a shop
 * without mail, where nobody could set a new one. Returns whether the password was voided.
 */
export async function reclaimAccount(
  db: Database,
  user: UserRow,
  mail: MailEvent | undefined,
  source: Source,
): Promise<boolean> {
  if (user.emailVerifiedAt !== null || user.role !== 'user' || !mail) return false;
  const unknownToAnyone = await hashPassword(newToken());
  await db.transact(async (tx) => {
    await takeOverAccount(tx, user, unknownToAnyone, source);
    await mail(tx, { type: 'email-reclaimed', to: { email: user.email } });
  });
  return true;
}

interface LinkOpening {
  token: string;
  password?: string;
  signedInAs: string | undefined;
  source: Source;
}

export type EmailProof = 'confirmed' | 'password-set';

/**
 * Whoever opens the link has the email, but may not be who registered it. Unless the browser shows that they
 * are the same, a password is asked for, and replaces the earlier one. Opening it again changes nothing.
 */
export async function verifyEmail(
  db: Database,
  { token, password, signedInAs, source }: LinkOpening,
): Promise<EmailProof> {
  const userId = (await findToken(db, 'verify-email', token, db.clock.now()))?.userId;
  if (!userId)
    throw invalid(
      'token',
      msg('This link is wrong or has expired. Ask for a new one from your account page.'),
    );
  const user = await getUser(db, userId);
  if (user.emailVerifiedAt !== null) return 'confirmed';

  const isNewPassword =
    password !== undefined && !(await passwordMatches(password, user.passwordHash));
  const mayBeAnother =
    password === undefined &&
    signedInAs !== userId &&
    !(await recogniseSource(db, userId, source)).device;
  if (mayBeAnother)
    throw conflict(
      'password_needed',
      msg('Please give the password for {email}.', { email: user.email }),
    );
  const passwordHash = isNewPassword && (await hashPassword(password));
  await db.transact(async (tx) => {
    if (passwordHash) await takeOverAccount(tx, user, passwordHash, source);
    else await updateUser(tx, userId, { emailVerifiedAt: tx.now });
  });
  return isNewPassword ? 'password-set' : 'confirmed';
}
