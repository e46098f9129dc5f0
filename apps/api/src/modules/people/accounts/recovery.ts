import { randomInt } from 'node:crypto';
import { DAY, MINUTE } from '@pallu/rules';
import type { Database, Tx } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import { queueMail, type Mail, type Mailer } from '../notices';
import { hashPassword, passwordMatches } from './passwords';
import { findToken, guessCode, storeSecret, voidSecrets } from './secrets';
import { replacePassword } from './sessions';
import type { UserRow } from './tables';
import { findUserByEmail, updateUser } from './users';

const OTP_MINUTES = 10;

export async function beginEmailVerification(
  tx: Tx,
  user: UserRow,
  shopUrl: string,
): Promise<Mail> {
  const secret = newToken();
  await storeSecret(tx, { purpose: 'verify-email', userId: user.id, secret, lifetime: 3 * DAY });
  return {
    to: user.email,
    subject: 'Confirm your email address',
    paragraphs: [
      'Please confirm that this address is yours. Orders that you placed with it as a guest will then appear in your account.',
      'If you did not create an account, ignore this message.',
    ],
    action: { label: 'Confirm my email', url: `${shopUrl}/verify-email?token=${secret}` },
  };
}

/** The link keeps working until it expires, since mail scanners often open it first. */
export async function verifyEmail(tx: Tx, token: string): Promise<void> {
  const userId = (await findToken(tx, 'verify-email', token))?.userId;
  if (!userId)
    throw invalid(
      'token',
      'This link is wrong or has expired. Ask for a new one from your account page.',
    );
  await updateUser(tx, userId, { emailVerifiedAt: tx.now });
}

/**
 * A provider has vouched for an email that was never confirmed. Anyone could have registered it,
 * so whoever chose the password is shut out. Staff keep theirs, since the owner has vouched for them,
 * and so does everyone in a shop without mail, where nobody could set a new one.
 */
export async function reclaimAccount(db: Database, user: UserRow, mailer?: Mailer): Promise<void> {
  if (user.emailVerifiedAt !== null || user.role !== 'user' || !mailer) return;
  const unknownToAnyone = await hashPassword(newToken());
  await db.transact(async (tx) => {
    await replacePassword(tx, user.id, unknownToAnyone);
    await updateUser(tx, user.id, { emailVerifiedAt: tx.now });
    await queueMail(tx, mailer, {
      to: user.email,
      subject: 'Your email address is confirmed',
      paragraphs: [
        'You have signed in through your provider, which confirms that this address is yours.',
        'The password that was chosen before that no longer works, in case it was not you who chose it. To set a new one, ask for an OTP on the sign-in page.',
        'If you did not create this account yourself, check the phone number and addresses saved in it before you order.',
      ],
    });
  });
}

export async function beginPasswordReset(tx: Tx, user: UserRow): Promise<Mail> {
  const secret = String(randomInt(100_000, 1_000_000));
  await voidSecrets(tx, 'reset-password', user.id);
  await storeSecret(tx, {
    purpose: 'reset-password',
    userId: user.id,
    secret,
    lifetime: OTP_MINUTES * MINUTE,
  });
  return {
    to: user.email,
    subject: 'Your OTP to reset your password',
    paragraphs: [
      `Your OTP is ${secret}.`,
      `It works once, for ${OTP_MINUTES} minutes. If you did not ask for it, ignore this message; your password has not changed.`,
    ],
  };
}

export async function resetPassword(
  db: Database,
  { email, otp, password }: { email: string; otp: string; password: string },
): Promise<void> {
  const wrongOtp = invalid('otp', 'That OTP is wrong or has expired.');
  const user = await findUserByEmail(db, email);
  if (!user || !(await db.transact((tx) => guessCode(tx, 'reset-password', user.id, otp)))) {
    throw wrongOtp;
  }
  if (await passwordMatches(password, user.passwordHash)) {
    throw invalid('password', "Set a new password. Don't reuse the old one.");
  }
  const passwordHash = await hashPassword(password);
  await db.transact(async (tx) => {
    if (!(await voidSecrets(tx, 'reset-password', user.id))) throw wrongOtp;
    await replacePassword(tx, user.id, passwordHash);
    // Reading the code has shown that the email is the user's.
    await updateUser(tx, user.id, { emailVerifiedAt: user.emailVerifiedAt ?? tx.now });
  });
}
