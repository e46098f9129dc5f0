import { DAY, dayOf, startOfDay, toHundredths } from '@pallu/rules';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { SaleRow } from './prices';
import type { NewSale, Sale } from './schemas';

export const SALES_CHANGED = 'sales';

export function presentSale(
  { id, name, discount, startsAt, endsAt, ...row }: SaleRow,
  now: number,
): Sale {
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
export function listSales(db: Reader): Promise<SaleRow[]> {
  return db
    .selectFrom('sales')
    .selectAll()
    .orderBy('startsAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export async function createSale(tx: Tx, sale: NewSale): Promise<SaleRow> {
  if (sale.categoryIds.length + sale.productIds.length === 0) {
    throw invalid('categoryIds', 'Please choose a category or some products for the sale.');
  }
  if (sale.endsOn < sale.startsOn) throw invalid('endsOn', 'A sale cannot end before it starts.');
  if (sale.endsOn < dayOf(tx.now))
    throw invalid('endsOn', 'The last day of the sale has already passed.');
  const row = {
    id: newId(),
    name: sale.name,
    discount: toHundredths(sale.percent),
    categoryIds: toJson(sale.categoryIds),
    productIds: toJson(sale.productIds),
    // Sales are part of the price history, so none may reach into the past.
    startsAt: Math.max(startOfDay(sale.startsOn), tx.now),
    endsAt: startOfDay(sale.endsOn) + DAY,
  };
  await tx.insertInto('sales').values(row).execute();
  tx.markChanged(SALES_CHANGED, ['all']);
  return row;
}

/** One that has not begun is removed. One that has stays, as history. */
export async function endSale(tx: Tx, id: string): Promise<void> {
  const sale = await tx
    .selectFrom('sales')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!sale) throw notFound('Sale not found');
  if (tx.now <= sale.startsAt) await tx.deleteFrom('sales').where('id', '=', id).execute();
  else
    await tx
      .updateTable('sales')
      .set({ endsAt: Math.min(sale.endsAt, tx.now) })
      .where('id', '=', id)
      .execute();
  tx.markChanged(SALES_CHANGED, ['all']);
}
