import { msg } from '@pallu/messages';
import { DAY, dayOf, startOfDay, toHundredths, toPaise, toRupees } from '@pallu/rules';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { PromotionRow } from './prices';
import { newPromotionSchema, type NewPromotion, type Promotion } from './schemas';

export const PROMOTIONS_CHANGED = 'promotions';

export function presentPromotion(
  { id, name, discount, startsAt, endsAt, ...row }: PromotionRow,
  now: number,
): Promotion {
  return {
    _id: id,
    name,
    percent: discount / 100,
    quantity: row.quantity,
    price: toRupees(row.price),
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

export async function createPromotion(
  tx: Tx,
  promotion: NewPromotion,
  id = newId(),
): Promise<PromotionRow> {
  const { percent, quantity, price } = promotion;
  if (percent > 0 === price > 0)
    throw invalid(
      quantity > 1 && percent === 0 ? 'price' : 'percent',
      msg('Give the offer either a percent or a price, above 0.'),
    );
  if (price > 0 && quantity === 1)
    throw invalid('quantity', msg('This offer needs 2 pieces or more.'));
  if (promotion.categoryIds.length + promotion.productIds.length === 0) {
    throw invalid('categoryIds', msg('Please choose a category or some products for the offer.'));
  }
  if (promotion.endsOn < promotion.startsOn)
    throw invalid('endsOn', msg('An offer cannot end before it starts.'));
  if (promotion.endsOn < dayOf(tx.now))
    throw invalid('endsOn', msg('The last day of the offer has already passed.'));
  const row = {
    id,
    name: promotion.name,
    discount: toHundredths(percent),
    quantity,
    price: toPaise(price),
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

/** Removes it, and keeps the part that has run under `historyId`, since earlier prices are worked out from it. */
async function retire(tx: Tx, promotion: PromotionRow, historyId: string): Promise<void> {
  await tx.deleteFrom('promotions').where('id', '=', promotion.id).execute();
  const history = { ...promotion, id: historyId, endsAt: Math.min(promotion.endsAt, tx.now) };
  if (promotion.startsAt < tx.now) await tx.insertInto('promotions').values(history).execute();
  tx.markChanged(PROMOTIONS_CHANGED, ['all']);
}

async function lockPromotion(tx: Tx, id: string): Promise<PromotionRow> {
  await tx.lock('promotions');
  const promotion = await tx
    .selectFrom('promotions')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!promotion) throw notFound(msg('Offer not found'));
  return promotion;
}

export async function changePromotion(
  tx: Tx,
  id: string,
  edit: Edit<NewPromotion>,
): Promise<PromotionRow> {
  const saved = await lockPromotion(tx, id);
  if (saved.endsAt <= tx.now)
    throw conflict('wrong_state', msg('This offer has ended, so nothing was saved.'));
  const promotion = mergeEdit(newPromotionSchema, edit, presentPromotion(saved, tx.now));
  await retire(tx, saved, newId());
  return createPromotion(tx, promotion, id);
}

/** Gives its name. */
export async function endPromotion(tx: Tx, id: string): Promise<string> {
  const promotion = await lockPromotion(tx, id);
  await retire(tx, promotion, id);
  return promotion.name;
}
