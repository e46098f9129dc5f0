import { msg, type Words } from '@pallu/messages';
import { dayOf, formatDate, formatMoney, startOfDay, toRupees } from '@pallu/rules';
import { sql, type Expression } from 'kysely';
import { percentOf } from '../../../platform/arithmetic';
import { holdsNoPersonalData, type Flag, type Reader } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';

export interface CouponRow {
  id: string;
  code: string;
  kind: 'percent' | 'amount';
  value: number;
  minimum: number;
  freeShipping: Flag;
  startsOn: string | null;
  endsOn: string | null;
  maxUses: number | null;
  maxUsesPerCustomer: number | null;
  active: Flag;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    coupons: CouponRow;
  }
}
holdsNoPersonalData('coupons');

/**
 * A use is an order that stands, so one that lapses or is cancelled frees its coupon by itself.
 * A merged one stands while the order that it joined does.
 */
export const IS_A_USE = sql<boolean>`coalesce(
  (select joined.status from orders joined where joined.id = orders.merged_into), orders.status
) not in ('cancelled', 'expired')`;

/** Every way in which the shop can tell who is ordering. */
export interface Redeemer {
  customerId: string | undefined;
  userId: string | undefined;
  email: string;
}

interface Redemption {
  code: string;
  subtotal: number;
  now: number;
  /** The shopper's own unpaid order, which a new one replaces. */
  exceptOrderId?: string;
  customer?: Redeemer;
  /** The coupon is then locked until the order is written. */
  ordering?: boolean;
}

function refusal(message: Words): ShopError {
  return new ShopError(400, 'invalid_coupon', message, { fields: { coupon: message } });
}

/** The same customer, account or mailbox, where `name+1@` is `name@`. An account is one with its email and its proven phone. */
function isBy({ customerId = '', userId = '', email }: Redeemer): Expression<boolean> {
  const plain = email.replace(/\+.*@/, '@');
  const tagged = plain.replace(/[!%_]/g, '!$&').replace('@', '+%@');
  return sql<boolean>`(customer_id = ${customerId}
    or (email <> '' and (email = ${plain} or email like ${tagged} escape '!'))
    or email in (select email from users where id = ${userId} and email <> '')
    or customer_id in (
      select coalesce(merged_into, id) from customers
      where key in (select proven_phone from users where id = ${userId}))
    or user_id in (
      select id from users where id = ${userId} or (email <> '' and email in (${email}, ${plain}))
      union select users.id from users join customers on key = proven_phone
      where customers.id = ${customerId} or merged_into = ${customerId}))`;
}

async function checkUses(
  db: Reader,
  coupon: CouponRow,
  { exceptOrderId = '', customer }: Redemption,
): Promise<void> {
  const { maxUses, maxUsesPerCustomer } = coupon;
  if (maxUses === null && maxUsesPerCustomer === null) return;
  const uses = db
    .selectFrom('orders')
    .select(sql<number>`count(*)`.as('count'))
    .where('couponCode', '=', coupon.code)
    // Ids sort by time. Older orders used a deleted coupon that had this code.
    .where('id', '>', coupon.id)
    .where('id', '<>', exceptOrderId)
    .where(IS_A_USE);
  if (maxUses !== null && (await uses.executeTakeFirstOrThrow()).count >= maxUses)
    throw refusal(msg('This coupon has been used up.'));
  if (maxUsesPerCustomer === null || !customer) return;
  const own = uses.where(isBy(customer));
  if ((await own.executeTakeFirstOrThrow()).count >= maxUsesPerCustomer)
    throw refusal(msg('You have already used this coupon.'));
}

/** The coupon and what it takes off these goods, or a refusal that says why not. */
export async function redeemCoupon(
  db: Reader,
  redemption: Redemption,
): Promise<{ coupon: CouponRow; discount: number }> {
  const { code, subtotal, now, ordering } = redemption;
  const query = db.selectFrom('coupons').selectAll().where('code', '=', code.toUpperCase());
  const coupon = await (ordering ? query.forUpdate() : query).executeTakeFirst();
  if (!coupon?.active) throw refusal(msg('This coupon code is not valid.'));
  const { startsOn, endsOn, minimum, kind, value } = coupon;
  if (startsOn && dayOf(now) < startsOn)
    throw refusal(
      msg('This coupon can be used from {startsOn}.', {
        startsOn: formatDate(startOfDay(startsOn)),
      }),
    );
  if (endsOn && dayOf(now) > endsOn) throw refusal(msg('This coupon has expired.'));
  if (subtotal < minimum)
    throw refusal(
      msg('This coupon is for orders of {minimum} or more.', {
        minimum: formatMoney(toRupees(minimum)),
      }),
    );
  await checkUses(db, coupon, redemption);
  return { coupon, discount: kind === 'percent' ? percentOf(subtotal, value) : value };
}

export async function shipsFree(db: Reader, code: string): Promise<boolean> {
  const coupon = await db
    .selectFrom('coupons')
    .select('freeShipping')
    .where('code', '=', code)
    .executeTakeFirst();
  return coupon?.freeShipping === 1;
}
