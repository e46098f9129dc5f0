import { ENGLISH, msg } from '@pallu/messages';
import type { Role } from '@pallu/rules';
import type { Reader, Tx } from '../../../platform/db';
import { conflict, invalid, notFound, type ShopError } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { toE164 } from '../../../platform/phones';
import type { User } from './schemas';
import type { UserRow } from './tables';

export function presentUser(user: UserRow): User {
  const { name, email, avatar, role, locale } = user;
  const emailVerified = user.emailVerifiedAt !== null;
  const phone = user.phone ?? '';
  const phoneVerified = user.provenPhone === toE164(phone);
  return { _id: user.id, name, email, emailVerified, phone, phoneVerified, avatar, role, locale };
}

export async function getUser(db: Reader, id: string): Promise<UserRow> {
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user) throw notFound(msg('This account no longer exists.'));
  return user;
}

/** An empty one, which many accounts may have, finds none. */
export async function findUserByEmail(db: Reader, email: string): Promise<UserRow | undefined> {
  if (!email) return undefined;
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function listStaff(db: Reader): Promise<UserRow[]> {
  return db.selectFrom('users').selectAll().where('role', '<>', 'user').orderBy('id').execute();
}

export function emailTaken(): ShopError {
  const message = msg('An account with this email already exists. Please sign in.');
  return conflict('email_taken', message, { fields: { email: message } });
}

export async function createUser(
  tx: Tx,
  fields: Pick<UserRow, 'name' | 'email' | 'passwordHash' | 'role'> &
    Partial<Pick<UserRow, 'phone'>>,
): Promise<UserRow> {
  const user = await tx
    .insertInto('users')
    .values({ ...fields, id: newId(), avatar: '', locale: ENGLISH, createdAt: tx.now })
    .onConflict((row) => row.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!user) throw emailTaken();
  return user;
}

export function updateUser(tx: Tx, id: string, changes: Partial<UserRow>): Promise<UserRow> {
  return tx
    .updateTable('users')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Proof ends with the number, unless it is the account's only way in. */
export async function changeProfile(
  tx: Tx,
  id: string,
  changes: Partial<Pick<UserRow, 'name' | 'phone' | 'locale'>>,
): Promise<UserRow> {
  const { email, provenPhone, ...saved } = await getUser(tx, id);
  const { name = saved.name, phone = saved.phone, locale = saved.locale } = changes;
  if (!email && !provenPhone && !phone)
    throw invalid('phone', msg('You sign in with your phone number, so it cannot be empty.'));
  const endsProof = email !== '' && provenPhone !== toE164(phone ?? '');
  return updateUser(tx, id, { name, phone, locale, ...(endsProof && { provenPhone: null }) });
}

/** For an account that was made by a code. Like a new account's, the email is not yet proven. */
export async function addEmail(
  tx: Tx,
  id: string,
  login: Pick<UserRow, 'email' | 'passwordHash'>,
): Promise<UserRow> {
  await tx.lock(`email:${login.email}`);
  const holder = await findUserByEmail(tx, login.email);
  if (holder && holder.id !== id) throw emailTaken();
  const user = await tx
    .updateTable('users')
    .set(login)
    .where('id', '=', id)
    .where('email', '=', '')
    .returningAll()
    .executeTakeFirst();
  if (!user) throw conflict('has_email', msg('This account has an email already.'));
  return user;
}

export async function refuseIfLastSuperadmin(
  tx: Tx,
  id: string,
  action: 'demoted' | 'deleted',
): Promise<void> {
  await tx.lock('superadmins');
  const superadmins = (await listStaff(tx)).filter(({ role }) => role === 'superadmin');
  if (superadmins.length === 1 && superadmins[0]?.id === id) {
    throw conflict(
      'last_superadmin',
      msg('The last superadmin cannot be {action, select, demoted {demoted} other {deleted}}.', {
        action,
      }),
    );
  }
}

export async function changeRole(tx: Tx, id: string, role: Role): Promise<UserRow> {
  await refuseIfLastSuperadmin(tx, id, 'demoted');
  return updateUser(tx, id, { role });
}
