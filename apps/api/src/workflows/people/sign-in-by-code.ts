import { msg, t } from '@pallu/messages';
import { DAY, HOUR, isStaff, MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { approvedLanguage, consentOf, SIGN_IN_CODE_MINUTES } from '../../modules/messages';
import { latestOrdersFor } from '../../modules/orders';
import {
  answerChallenge,
  closeChallenge,
  createUser,
  drawCode,
  findUserByProvenPhone,
  hashPassword,
  isPhoneOnAnAccount,
  openChallenge,
  type UserRow,
} from '../../modules/people/accounts';
import type { Tx } from '../../platform/db';
import { conflict, invalid, notFound, ShopError } from '../../platform/errors';
import type { RateLimit } from '../../platform/http';
import { newToken } from '../../platform/ids';
import { isCapReached } from '../messages/deliver-whatsapp';
import { recordEvent } from '../messages/record-event';
import { givePhone, ORDERS_LOOKED_AT } from './give-phone';

const LIFETIME = SIGN_IN_CODE_MINUTES * MINUTE;
const CODES_PER_PHONE: RateLimit[] = [
  { name: 'phone-code', max: 5, window: HOUR },
  { name: 'phone-code-day', max: 10, window: DAY },
];

export interface CodeAnswer {
  challenge: string;
  code: string;
}

export async function offersCodes({ db, messenger }: Shop): Promise<boolean> {
  return messenger !== undefined && (await approvedLanguage(db, 'sign-in-code')) !== undefined;
}

export async function sendCode(shop: Shop, tx: Tx, phone: string, label: string): Promise<void> {
  const code = await drawCode(tx, phone, label, LIFETIME);
  if (code) await recordEvent(shop, tx, { type: 'sign-in-code', to: { phone }, code });
}

/**
 * A phone gets only a few codes, whoever asks. Past those, or after a STOP, a code goes when the phone
 * itself asks in the chat, which no stranger can do or prevent.
 */
export async function askForCode(
  shop: Shop,
  phone: string,
): Promise<{ challenge: string; sent: boolean; message: string }> {
  const { db, limiter, clock } = shop;
  const instead = msg('Sign in with your email, or order as a guest.');
  if (!(await offersCodes(shop)))
    throw notFound(msg('This shop sends no codes on WhatsApp. {instead}', { instead }));
  if (await isCapReached(db, clock.now(), true))
    throw new ShopError(
      429,
      'codes_used_up',
      msg('We can send no more codes today. {instead}', { instead }),
    );
  let sent = (await consentOf(db, phone)).orders !== 'stopped';
  for (const limit of CODES_PER_PHONE) sent &&= !(await limiter.tryCount(limit, phone));
  return db.transact(async (tx) => {
    const { token, label } = await openChallenge(tx, phone, LIFETIME);
    if (sent) await sendCode(shop, tx, phone, label);
    const message = sent
      ? t('We have sent a code to this number on WhatsApp.')
      : t('To get your code, open your WhatsApp chat with us and send: {words}', {
          words: `CODE ${label}`,
        });
    return { challenge: token, sent, message };
  });
}

function wrongCode(): ShopError {
  return invalid('code', msg('That code is wrong or has expired.'));
}

async function provenBy({ db }: Shop, { challenge, code }: CodeAnswer): Promise<string> {
  const phone = await db.transact((tx) => answerChallenge(tx, challenge, code));
  if (!phone) throw wrongCode();
  return phone;
}

async function spend(tx: Tx, { challenge }: CodeAnswer): Promise<void> {
  if (!(await closeChallenge(tx, challenge))) throw wrongCode();
}

/**
 * The account that has proven this phone, or a new one. One that has only typed it may be hers or a
 * stranger's, so she is asked, and her code stays good for either answer.
 */
export async function accountForCode(
  shop: Shop,
  answer: CodeAnswer & { newAccount?: boolean },
): Promise<UserRow> {
  const phone = await provenBy(shop, answer);
  const unknownToAnyone = await hashPassword(newToken());
  const user = await shop.db.transact(async (tx) => {
    await tx.lock(`phone:${phone}`);
    await spend(tx, answer);
    const known = await findUserByProvenPhone(tx, phone);
    if (known) return known;
    if (!answer.newAccount && (await isPhoneOnAnAccount(tx, phone)))
      throw conflict(
        'has_account',
        msg(
          'An account already uses this number. If it is yours, sign in with its password once, and keep everything in one account.',
        ),
      );
    const orders = await latestOrdersFor(tx, phone, ORDERS_LOOKED_AT);
    const named = orders.find(({ deliveredAt }) => deliveredAt !== null) ?? orders[0];
    // eslint-disable-next-line pallu/words -- a stored name, which labels and invoices print
    const name = named?.name ? named.name : 'Shopper';
    const { id } = await createUser(tx, {
      name,
      email: '',
      passwordHash: unknownToAnyone,
      role: 'user',
    });
    return givePhone(tx, id, phone);
  });
  // Numbers are lost and reissued, and one sign-in serves the back office too.
  if (isStaff(user.role))
    throw new ShopError(
      403,
      'password_needed',
      msg("The shop's staff sign in with their password."),
    );
  return user;
}

export async function provePhone(shop: Shop, userId: string, answer: CodeAnswer): Promise<UserRow> {
  const phone = await provenBy(shop, answer);
  return shop.db.transact(async (tx) => {
    await tx.lock(`phone:${phone}`);
    await spend(tx, answer);
    return givePhone(tx, userId, phone);
  });
}
