import { DAY, dayOf, startOfDay, toHundredths } from '@pallu/rules';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { PromotionRow } from './prices';
import type { NewPromotion, Promotion } from './schemas';

export const PROMOTIONS_CHANGED = 'promotions';

export function presentPromotion(
  { id, name, discount, startsAt, endsAt, ...row }: PromotionRow,
  now: number,
): Promotion {
  return {
    _id: id,
    name,
    percent: discount / 100,
    startsOn: dayOf(startsAt),
    endsOn: dayOf(endsAt - 1),
    categoryIds: fromJson(row.categoryIds),
    productIds: fromJson(row.productIds),
    state: now < startsAt ? 'scheduled' : now < endsAt ? 'running' : 'ended',
  };
}

/** Latest first. */
export function listPromotions(db: Reader): Promise<PromotionRow[]> {
  return db
    .selectFrom('promotions')
    .selectAll()
    .orderBy('startsAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export async function createPromotion(tx: Tx, promotion: NewPromotion): Promise<PromotionRow> {
  if (promotion.categoryIds.length + promotion.productIds.length === 0) {
    throw invalid('categoryIds', 'Please choose a category or some products for the sale.');
  }
  if (promotion.endsOn < promotion.startsOn)
    throw invalid('endsOn', 'A sale cannot end before it starts.');
  if (promotion.endsOn < dayOf(tx.now))
    throw invalid('endsOn', 'The last day of the sale has already passed.');
  const row = {
    id: newId(),
    name: promotion.name,
    discount: toHundredths(promotion.percent),
    categoryIds: toJson(promotion.categoryIds),
    productIds: toJson(promotion.productIds),
    // Promotions are part of the price history, so none may reach into the past.
    startsAt: Math.max(startOfDay(promotion.startsOn), tx.now),
    endsAt: startOfDay(promotion.endsOn) + DAY,
  };
  await tx.insertInto('promotions').values(row).execute();
  tx.markChanged(PROMOTIONS_CHANGED, ['all']);
  return row;
}

/** One that has not begun is removed. One that has stays, as history. Gives its name. */
export async function endPromotion(
  tx: Tx,
  id: string,
  { toReplace = false } = {},
): Promise<string> {
  const promotion = await tx
    .selectFrom('promotions')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!promotion) throw notFound('Sale not found');
  // A second replacement would run beside the first.
  if (toReplace && promotion.endsAt <= tx.now)
    throw conflict(
      'edit_conflict',
      'This sale has ended, or someone has changed it since you opened it.',
    );
  if (tx.now <= promotion.startsAt)
    await tx.deleteFrom('promotions').where('id', '=', id).execute();
  else
    await tx
      .updateTable('promotions')
      .set({ endsAt: Math.min(promotion.endsAt, tx.now) })
      .where('id', '=', id)
      .execute();
  tx.markChanged(PROMOTIONS_CHANGED, ['all']);
  return promotion.name;
}
