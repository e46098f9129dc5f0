import { MAX_LOT_PHOTOS } from '@pallu/rules';
import {
  fixLot,
  lockLot,
  openLotJob,
  productIdsOf,
  productsOf,
  readPhotos,
  setOpening,
  setWaiting,
  waitingIdsOf,
} from '../../modules/catalogue/lots';
import { lockProducts, planProduct, releaseDrafts } from '../../modules/catalogue/products';
import { noteBackOnSale } from '../../modules/catalogue/stock';
import { fromJson, type Tx } from '../../platform/db';
import { enqueue } from '../../platform/jobs';
import { createProducts, updateProducts, type Editor } from './save-products';

/** Puts a lot's pieces on sale if its time has come. Harmless to repeat. */
export async function openLotIfDue(tx: Tx, lotId: string): Promise<void> {
  const { opensAt, openedAt } = await lockLot(tx, lotId);
  if (openedAt !== null || opensAt === null || opensAt > tx.now) return;
  const pieces = await lockProducts(tx, await productIdsOf(tx, lotId));
  const waiting = await waitingIdsOf(tx, lotId);
  await releaseDrafts(
    tx,
    pieces.filter(({ id }) => waiting.includes(id)),
  );
  await setWaiting(tx, waiting, false);
  await setOpening(tx, lotId, { openedAt: tx.now });
  await noteBackOnSale(tx);
}

/** As drafts, and only once. Gives the lot's title. */
export async function makeLotProducts(tx: Tx, editor: Editor, lotId: string): Promise<string> {
  const lot = await lockLot(tx, lotId);
  const sheet = fromJson(lot.sheet);
  if (lot.slug !== null) return sheet.title;
  const products = productsOf(sheet, await readPhotos(tx, lotId));
  // A piece keeps every photo that was grouped with it.
  const context = { ...editor, maxExtraImages: MAX_LOT_PHOTOS };
  const plans = products.map((product) => planProduct(product, context));
  await createProducts(tx, editor, plans);
  await fixLot(
    tx,
    lotId,
    sheet.title,
    plans.map(({ id }) => id),
  );
  return sheet.title;
}

/** Until it has opened, calling this again moves its time. */
export async function openLotAt(tx: Tx, lotId: string, at = tx.now): Promise<void> {
  if ((await lockLot(tx, lotId)).openedAt !== null) return;
  await setOpening(tx, lotId, { opensAt: Math.max(at, tx.now) });
  if (at > tx.now) await enqueue(tx, openLotJob, { lotId }, { runAt: at });
  else await openLotIfDue(tx, lotId);
}

/** Takes a lot's page down, and makes drafts of its pieces. Publishing it again brings back those that were on sale. */
export async function withdrawLot(tx: Tx, editor: Editor, lotId: string): Promise<void> {
  await lockLot(tx, lotId);
  const live = (await lockProducts(tx, await productIdsOf(tx, lotId))).filter(
    ({ status }) => status === 'live',
  );
  const updates = live.map((saved) => ({
    saved,
    plan: planProduct({ status: 'draft' }, editor, saved),
  }));
  await updateProducts(tx, editor, updates);
  await setWaiting(
    tx,
    live.map(({ id }) => id),
    true,
  );
  await setOpening(tx, lotId, { opensAt: null, openedAt: null });
}
