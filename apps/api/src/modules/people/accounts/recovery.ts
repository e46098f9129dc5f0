import { randomInt } from 'node:crypto';
import { msg } from '@pallu/messages';
import { HOUR, MINUTE } from '@pallu/rules';
import type { Database, Tx } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import type { ShopEvent } from '../../messages';
import { takeOverAccount } from './email-proof';
import { forgetIdentities } from './identities';
import { hashPassword, passwordMatches } from './passwords';
import { findToken, guessCode, storeCode, storeSecret, voidSecrets } from './secrets';
import { rememberSource, type Source } from './sources';
import type { UserRow } from './tables';
import { findUserByEmail } from './users';

const OTP_MINUTES = 10;
export const RESET_LINK_LIFETIME = HOUR;

/** The mail has a link beside the code: too long to guess, it needs no limit that a stranger could use up. */
export async function beginPasswordReset(
  tx: Tx,
  { id: userId, email, emailVerifiedAt }: UserRow,
  network: string,
): Promise<ShopEvent> {
  const [code, token] = [String(randomInt(100_000, 1_000_000)), newToken()];
  await storeCode(
    tx,
    { purpose: 'reset-password', userId, secret: code, lifetime: OTP_MINUTES * MINUTE },
    network,
  );
  await storeSecret(tx, {
    purpose: 'reset-link',
    userId,
    secret: token,
    lifetime: RESET_LINK_LIFETIME,
  });
  const proven = emailVerifiedAt !== null;
  return { type: 'password-reset-asked', to: { email }, code, token, minutes: OTP_MINUTES, proven };
}

/** `otp` is the mailed code, or the token of the mailed link. */
export async function resetPassword(
  db: Database,
  { email, otp, password }: { email: string; otp: string; password: string },
  source: Source,
): Promise<void> {
  const wrongOtp = invalid('otp', msg('That OTP is wrong or has expired.'));
  const user = await findUserByEmail(db, email);
  if (!user) throw wrongOtp;
  const isLink = (await findToken(db, 'reset-link', otp, db.clock.now()))?.userId === user.id;
  if (
    !isLink &&
    !(await db.transact((tx) => guessCode(tx, 'reset-password', user.id, otp, source.network)))
  )
    throw wrongOtp;
  if (await passwordMatches(password, user.passwordHash)) {
    throw invalid('password', msg("Set a new password. Don't reuse the old one."));
  }
  const passwordHash = await hashPassword(password);
  await db.transact(async (tx) => {
    const voided = [
      await voidSecrets(tx, 'reset-password', user.id),
      await voidSecrets(tx, 'reset-link', user.id),
    ];
    if (!voided.includes(true)) throw wrongOtp;
    await takeOverAccount(tx, user, passwordHash, source);
    await forgetIdentities(tx, user.id);
    await rememberSource(tx, user.id, source);
  });
}
