import { msg } from '@pallu/messages';
import { toHundredths, toPaise, toRupees } from '@pallu/rules';
import { toFlag, type Reader, type Tx } from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { IS_A_USE } from './redeem';
import { newCouponSchema, type Coupon, type NewCoupon } from './schemas';

export async function listCoupons(db: Reader): Promise<Coupon[]> {
  const rows = await db
    .selectFrom('coupons')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('orders')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('couponCode', '=', 'coupons.code')
        .whereRef('orders.id', '>', 'coupons.id')
        .where(IS_A_USE)
        .as('uses'),
    )
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ id, createdAt, ...row }) => ({
    _id: id,
    ...row,
    value: row.value / 100,
    minimum: toRupees(row.minimum),
    freeShipping: row.freeShipping === 1,
    active: row.active === 1,
    uses: row.uses ?? 0,
  }));
}

function check({ kind, value, freeShipping, startsOn, endsOn }: NewCoupon): void {
  if (kind === 'percent' && value > 100)
    throw invalid('value', msg('A coupon can take at most 100% off.'));
  if (value === 0 && !freeShipping)
    throw invalid('value', msg('This coupon would take nothing off.'));
  if (startsOn && endsOn && endsOn < startsOn)
    throw invalid('endsOn', msg('A coupon cannot end before it starts.'));
}

/** Adds one, or with `id` replaces one. */
export async function saveCoupon(tx: Tx, edit: Edit<NewCoupon>, id?: string): Promise<Coupon> {
  await tx.lock('coupons');
  const all = await listCoupons(tx);
  const saved = all.find(({ _id }) => _id === id);
  if (id && !saved) throw notFound(msg('Coupon not found'));
  const coupon = saved ? mergeEdit(newCouponSchema, edit, saved) : edit;
  check(coupon);
  if (all.some((other) => other !== saved && other.code === coupon.code)) {
    const message = msg('There is already a coupon called {code}.', { code: coupon.code });
    throw conflict('name_taken', message, { fields: { code: message } });
  }
  if (saved?.uses && saved.code !== coupon.code)
    throw invalid('code', msg('A code that has been used cannot change. Make a new coupon.'));
  const fields = {
    ...coupon,
    value: toHundredths(coupon.value),
    minimum: toPaise(coupon.minimum),
    freeShipping: toFlag(coupon.freeShipping),
    active: toFlag(coupon.active),
  };
  const _id = id ?? newId();
  if (saved) await tx.updateTable('coupons').set(fields).where('id', '=', _id).execute();
  else
    await tx
      .insertInto('coupons')
      .values({ ...fields, id: _id, createdAt: tx.now })
      .execute();
  return { _id, ...coupon, uses: saved?.uses ?? 0 };
}

export async function deleteCoupon(tx: Tx, id: string): Promise<void> {
  const { numDeletedRows } = await tx.deleteFrom('coupons').where('id', '=', id).executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound(msg('Coupon not found'));
}
