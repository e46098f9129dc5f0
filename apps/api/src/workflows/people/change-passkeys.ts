import { msg, type Phrase } from '@pallu/messages';
import { isStaff } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  arePasskeysRequired,
  askForNewPasskey,
  CHALLENGE_LIFETIME,
  deletePasskeys,
  drawRecoveryCodes,
  endOtherSessions,
  endSession,
  getUser,
  listPasskeys,
  notePasskeyUse,
  passkeyRefused,
  readNewPasskey,
  readPasskey,
  requireFreshSignIn,
  savePasskey,
  setPasskeysRequired,
  spendRecoveryCode,
  startSession,
  type UserRow,
} from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import { readSettings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import { conflict, invalid, ShopError } from '../../platform/errors';
import type { Visitor } from '../../platform/http';
import { recordEvent } from '../messages/record-event';

const MOST_PASSKEYS = 10;

/** One change at a time, and only by someone who has just signed in. */
function change<Result>(
  { db }: Shop,
  visitor: Visitor,
  work: (tx: Tx, actor: UserRow) => Promise<Result>,
  grace?: number,
): Promise<Result> {
  return db.transact(async (tx) => {
    await tx.lock('passkeys');
    await requireFreshSignIn(tx, visitor, grace);
    return work(tx, await getUser(tx, visitor.userId));
  });
}

async function tell(shop: Shop, tx: Tx, by: string, what: Phrase, staffId = by): Promise<void> {
  await recordActivity(tx, by, 'role', what);
  await recordEvent(shop, tx, { type: 'passkeys-changed', staffId, what });
}

/** A proof makes a new sign-in, so that a copy of the old cookie gains nothing by it. */
async function startProved(tx: Tx, userId: string, old: Visitor | undefined): Promise<string> {
  if (old) await endSession(tx, old.sessionId);
  return startSession(tx, userId, true);
}

async function requirePasskey(tx: Tx, userId: string): Promise<void> {
  if ((await listPasskeys(tx, userId)).length === 0)
    throw conflict('wrong_state', msg('First add your own passkey, in Profile.'));
}

async function requireRoom(tx: Tx, userId: string): Promise<void> {
  if ((await listPasskeys(tx, userId)).length >= MOST_PASSKEYS)
    throw conflict('too_many', msg('You have too many passkeys. Please remove one first.'));
}

/** Gives the account, and its sign-in's token. */
export async function signInWithPasskey(
  shop: Shop,
  visitor: Visitor | undefined,
  answer: { id: string },
): Promise<{ user: UserRow; token: string }> {
  const passkey = await readPasskey(shop, answer);
  return shop.db.transact(async (tx) => {
    await tx.lock('passkeys');
    if (!(await notePasskeyUse(tx, passkey))) throw passkeyRefused();
    const user = await getUser(tx, passkey.userId);
    if (!isStaff(user.role))
      throw new ShopError(
        403,
        'forbidden',
        msg("Only the shop's staff can do this, from the back office."),
      );
    return { user, token: await startProved(tx, user.id, visitor) };
  });
}

export function proveByRecoveryCode(shop: Shop, visitor: Visitor, code: string): Promise<string> {
  return shop.db.transact(async (tx) => {
    await tx.lock('passkeys');
    const { id, name } = await getUser(tx, visitor.userId);
    if (!(await spendRecoveryCode(tx, id, code)))
      throw invalid('code', msg('That recovery code is wrong, or has been used.'));
    await tell(shop, tx, id, msg('{name} signed in with a recovery code', { name }));
    return startProved(tx, id, visitor);
  });
}

export async function beginPasskey(shop: Shop, visitor: Visitor): Promise<object> {
  await change(shop, visitor, (tx, { id }) => requireRoom(tx, id));
  return askForNewPasskey(shop, visitor, (await readSettings(shop.db)).shop.name);
}

/** The first brings recovery codes, and a sign-in that it has proved. */
export async function addPasskey(
  shop: Shop,
  visitor: Visitor,
  { name: device, answer }: { name: string; answer: object },
): Promise<{ recoveryCodes: string[]; token?: string }> {
  const passkey = await readNewPasskey(shop, visitor, answer);
  return change(
    shop,
    visitor,
    async (tx, { id, name }) => {
      await requireRoom(tx, id);
      const isFirst = (await listPasskeys(tx, id)).length === 0;
      // Beforehand, while her other devices still get alerts.
      await tell(shop, tx, id, msg('{name} added a passkey on {device}', { name, device }));
      if (!(await savePasskey(tx, { ...passkey, name: device }))) throw passkeyRefused();
      if (!isFirst) return { recoveryCodes: [] };
      return {
        recoveryCodes: await drawRecoveryCodes(tx, id),
        token: await startProved(tx, id, visitor),
      };
    },
    CHALLENGE_LIFETIME,
  );
}

/** Her other sign-ins end, as one of them may be on the phone that she lost. */
export function removePasskey(shop: Shop, visitor: Visitor, passkeyId: string): Promise<void> {
  return change(shop, visitor, async (tx, { id, name }) => {
    const passkeys = await listPasskeys(tx, id);
    const device = passkeys.find((each) => each.id === passkeyId)?.name;
    if (device === undefined) return;
    if (passkeys.length === 1 && (await arePasskeysRequired(tx)))
      throw conflict('wrong_state', msg('This shop requires a passkey. Add another one first.'));
    await deletePasskeys(tx, id, passkeyId);
    await endOtherSessions(tx, id, visitor.sessionId);
    await tell(shop, tx, id, msg('{name} removed the passkey on {device}', { name, device }));
  });
}

export function renewRecoveryCodes(shop: Shop, visitor: Visitor): Promise<string[]> {
  return change(shop, visitor, async (tx, { id, name }) => {
    await requirePasskey(tx, id);
    await tell(shop, tx, id, msg('{name} made new recovery codes', { name }));
    return drawRecoveryCodes(tx, id);
  });
}

export function clearPasskeys(shop: Shop, visitor: Visitor, helperId: string): Promise<void> {
  return change(shop, visitor, async (tx, { id }) => {
    if (helperId === id) throw conflict('wrong_state', msg('Remove your own passkeys in Profile.'));
    if ((await listPasskeys(tx, helperId)).length === 0) return;
    const { name } = await getUser(tx, helperId);
    await deletePasskeys(tx, helperId);
    await endOtherSessions(tx, helperId);
    await tell(shop, tx, id, msg('The passkeys of {name} were removed', { name }), helperId);
  });
}

export function requirePasskeys(shop: Shop, visitor: Visitor, required: boolean): Promise<void> {
  return change(shop, visitor, async (tx, { id }) => {
    if (required === (await arePasskeysRequired(tx))) return;
    if (required) await requirePasskey(tx, id);
    await setPasskeysRequired(tx, required);
    const what = required
      ? msg('All staff now need a passkey')
      : msg('Staff no longer need a passkey');
    await tell(shop, tx, id, what);
  });
}
