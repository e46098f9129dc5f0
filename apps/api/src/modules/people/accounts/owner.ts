import { msg, t } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Database, Reader, Tx } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import { deletePasskeys, setPasskeysRequired } from './passkeys';
import { hashPassword } from './passwords';
import type { Registration } from './schemas';
import { findToken, storeSecret, voidSecrets } from './secrets';
import { replacePassword } from './sessions';
import type { UserRow } from './tables';
import { createUser, findUserByEmail, listStaff, updateUser } from './users';

export async function findOwner(db: Reader): Promise<UserRow | undefined> {
  return (await listStaff(db)).find(({ role }) => role === 'superadmin');
}

async function makeOwner(tx: Tx, { name, email, password }: Registration): Promise<UserRow> {
  const passwordHash = await hashPassword(password);
  await voidSecrets(tx, 'setup', null);
  const existing = await findUserByEmail(tx, email);
  if (!existing) return createUser(tx, { name, email, passwordHash, role: 'superadmin' });
  // Anyone could have registered the owner's email first; they must not keep a way in.
  await replacePassword(tx, existing.id, passwordHash);
  await deletePasskeys(tx, existing.id);
  return updateUser(tx, existing.id, { name, phone: null, role: 'superadmin' });
}

/** At start: creates the owner from the configuration, or returns a token for the owner to use. */
export function prepareOwner(
  db: Database,
  configured?: { email: string; password: string },
): Promise<string | undefined> {
  return db.transact(async (tx) => {
    await tx.lock('superadmins');
    if (await findOwner(tx)) return undefined;
    if (configured) {
      await makeOwner(tx, {
        ...configured,
        name: t('Owner'),
        email: configured.email.toLowerCase(),
      });
      return undefined;
    }
    const secret = newToken();
    await storeSecret(tx, { purpose: 'setup', userId: null, secret, lifetime: DAY });
    return secret;
  });
}

export async function setUpOwner(tx: Tx, token: string, owner: Registration): Promise<UserRow> {
  await tx.lock('superadmins');
  if (await findToken(tx, 'setup', token, tx.now)) return makeOwner(tx, owner);
  const message = (await findOwner(tx))
    ? msg('This shop already has an owner. Please sign in.')
    : msg('This set-up link is wrong or has expired. Restart the shop to get a new one.');
  throw new ShopError(403, 'invalid_token', message);
}

/** For whoever can reach the server's data: a new password, and no passkeys, for an account, the owner's unless named. */
export async function rescueAccount(
  tx: Tx,
  email?: string,
): Promise<{ email: string; password: string } | undefined> {
  const user = await (email ? findUserByEmail(tx, email) : findOwner(tx));
  if (!user) return undefined;
  const password = newToken().slice(0, 16);
  await tx.lock('passkeys');
  await replacePassword(tx, user.id, await hashPassword(password));
  await deletePasskeys(tx, user.id);
  // She may have no device that can make one.
  if (user.role === 'superadmin') await setPasskeysRequired(tx, false);
  return { email: user.email, password };
}
