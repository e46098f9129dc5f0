import { msg } from '@pallu/messages';
import { HOUR, MINUTE } from '@pallu/rules';
import type { Reader } from '../../../platform/db';
import { invalid, ShopError } from '../../../platform/errors';
import type { RateLimit, RateLimiter } from '../../../platform/http';
import { nationalDigits } from '../../../platform/phones';
import { passwordMatches } from './passwords';
import { hashesOf, recogniseSource, type Source } from './sources';
import type { UserRow } from './tables';
import { findUserByEmail, getUser } from './users';

const GUESSES_FROM_ONE_SOURCE: RateLimit = { name: 'guess', max: 10, window: 15 * MINUTE };
const GUESSES_FROM_STRANGERS: RateLimit = { name: 'guess-anywhere', max: 100, window: HOUR };

/** Anyone can save any phone, and each account that has it costs a hash. */
const MAX_ACCOUNTS_PER_PHONE = 25;

/** Staff, and those that were used from here, come first, so that strangers' accounts cannot crowd them out. */
function accountsWithPhone(db: Reader, phone: string, source: Source): Promise<UserRow[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('phone', '=', phone)
    .orderBy((eb) => eb('role', '=', 'user'))
    .orderBy(
      (eb) =>
        eb
          .selectFrom('knownSources')
          .select(eb.fn.countAll().as('count'))
          .whereRef('userId', '=', 'users.id')
          .where('sourceHash', 'in', Object.values(hashesOf(source))),
      'desc',
    )
    .orderBy((eb) => eb('emailVerifiedAt', 'is', null))
    .orderBy('id')
    .limit(MAX_ACCOUNTS_PER_PHONE + 1)
    .execute();
}

/** Strangers share an allowance that the account's own browsers and networks stand outside. */
async function allowancesOf(
  db: Reader,
  user: UserRow | undefined,
  login: string,
  source: Source,
): Promise<[RateLimit, string][]> {
  const known = user && (await recogniseSource(db, user.id, source));
  // Counted against the password, so that a new one starts afresh.
  const target = user?.passwordHash ?? login;
  const from = known?.device ? source.device : source.network;
  const own: [RateLimit, string] = [GUESSES_FROM_ONE_SOURCE, `${target} ${from ?? ''}`];
  return known?.device || known?.network ? [own] : [own, [GUESSES_FROM_STRANGERS, target]];
}

async function spend(
  limiter: RateLimiter,
  allowances: [RateLimit, string][],
): Promise<ShopError | undefined> {
  for (const allowance of allowances) {
    const refusal = await limiter.tryCount(...allowance);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The account that an email or a phone, and a password, open. A guess counts against each that it is tried on. */
export async function checkCredentials(
  db: Reader,
  limiter: RateLimiter,
  { email: typed, password }: { email: string; password: string },
  source: Source,
): Promise<UserRow> {
  const isEmail = typed.includes('@');
  const login = isEmail ? typed.toLowerCase() : nationalDigits(typed);
  const users = isEmail
    ? [await findUserByEmail(db, login)]
    : await accountsWithPhone(db, login, source);

  let refusal: ShopError | undefined;
  // An unknown login is guessed at like any other, so that the answers do not tell them apart.
  for (const user of users.length > 0 ? users.slice(0, MAX_ACCOUNTS_PER_PHONE) : [undefined]) {
    const allowances = await allowancesOf(db, user, login, source);
    const spent = await spend(limiter, allowances);
    refusal ??= spent;
    if (spent || !(await passwordMatches(password, user?.passwordHash)) || !user) continue;
    for (const allowance of allowances) await limiter.uncount(...allowance);
    return user;
  }
  const message =
    users.length > MAX_ACCOUNTS_PER_PHONE
      ? msg('Many accounts have this phone number. Please sign in with your email.')
      : msg('That email or password is not right.');
  throw refusal ?? new ShopError(401, 'wrong_credentials', message);
}

/** Before a grave step by someone who is signed in. A wrong guess counts as one at signing in. */
export async function confirmPassword(
  db: Reader,
  limiter: RateLimiter,
  { userId, password }: { userId: string; password: string },
  source: Source,
): Promise<void> {
  const user = await getUser(db, userId);
  const allowances = await allowancesOf(db, user, userId, source);
  const refusal = await spend(limiter, allowances);
  if (refusal) throw refusal;
  if (!(await passwordMatches(password, user.passwordHash)))
    throw invalid('password', msg('Your current password is not right.'));
  for (const allowance of allowances) await limiter.uncount(...allowance);
}
