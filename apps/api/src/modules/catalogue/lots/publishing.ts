import { msg, type Phrase } from '@pallu/messages';
import { suggestName } from '@pallu/rules';
import { insertAll, selectAmong, toFlag, type Reader, type Tx } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import type { Job } from '../../../platform/jobs';
import { freeSlug, slugify } from '../../../platform/slugs';
import type { NewProduct } from '../products';
import type { Photo, Sheet } from './schemas';
import type { LotRow } from './tables';

export const openLotJob: Job<{ lotId: string }> = { kind: 'open-lot', maxAttempts: Infinity };

/** One draft with a stock of 1 for each piece, or the first thing that is still missing. */
export function productsOf(sheet: Sheet, photos: Photo[]): NewProduct[] {
  const { title, category, kind, description, details, taxClass, hsn, pieces } = sheet;
  if (pieces.length === 0) throw invalid('pieces', msg('Please add some photos first.'));
  if (!title) throw invalid('title', msg('Please give the lot a title.'));
  if (!category) throw invalid('category', msg('Please select a category'));
  const arrived = new Map(photos.map((photo) => [photo.key, photo]));

  return pieces.map(({ photos: wanted, price, name }, index) => {
    const refuse = (problem: Phrase): Error => invalid(`pieces.${index}`, problem);
    const number = index + 1;
    const own = wanted.flatMap(({ key }) => arrived.get(key) ?? []);
    const [main, ...extra] = own;
    if (!main || own.length < wanted.length)
      throw refuse(msg('Piece {number} has a photo that has not been uploaded yet.', { number }));
    if (!price) throw refuse(msg('Piece {number} needs a price.', { number }));
    return {
      name: name || suggestName(main.colours, details.fabric, kind),
      category,
      description,
      details,
      taxClass,
      hsn,
      price,
      stock: 1,
      status: 'draft',
      image: main.image,
      extraImages: extra.map(({ image }) => image),
    };
  });
}

/** Gives the lot its link, which never changes, and its products. */
export async function fixLot(
  tx: Tx,
  lotId: string,
  title: string,
  productIds: string[],
): Promise<void> {
  await tx.lock('lot-slugs');
  const base = slugify(title, 'lot');
  const similar = await tx
    .selectFrom('lots')
    .select('slug')
    .where('slug', 'like', `${base}%`)
    .execute();
  await tx
    .updateTable('lots')
    .set({ slug: freeSlug(base, similar) })
    .where('id', '=', lotId)
    .execute();
  await insertAll(
    tx,
    'lotProducts',
    productIds.map((productId, position) => ({ lotId, position, productId, waits: toFlag(true) })),
  );
}

export async function setOpening(
  tx: Tx,
  lotId: string,
  times: Partial<Pick<LotRow, 'opensAt' | 'openedAt'>>,
): Promise<void> {
  await tx.updateTable('lots').set(times).where('id', '=', lotId).execute();
}

export async function productIdsOf(db: Reader, lotId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('lotProducts')
    .select('productId')
    .where('lotId', '=', lotId)
    .orderBy('position')
    .execute();
  return rows.map(({ productId }) => productId);
}

/** A piece keeps the number that it had in its lot's draft. */
export async function lotPiecesOf(
  db: Reader,
  productIds: string[],
): Promise<{ lotId: string; productId: string; number: number }[]> {
  const rows = await selectAmong(productIds, (batch) =>
    db.selectFrom('lotProducts').selectAll().where('productId', 'in', batch),
  );
  return rows.map(({ lotId, productId, position }) => ({ lotId, productId, number: position + 1 }));
}

/** The pieces that go on sale when the lot opens. */
export async function waitingIdsOf(db: Reader, lotId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('lotProducts')
    .select('productId')
    .where('lotId', '=', lotId)
    .where('waits', '=', 1)
    .execute();
  return rows.map(({ productId }) => productId);
}

export async function setWaiting(tx: Tx, productIds: string[], waits: boolean): Promise<void> {
  await selectAmong(productIds, (batch) =>
    tx
      .updateTable('lotProducts')
      .set({ waits: toFlag(waits) })
      .where('productId', 'in', batch),
  );
}
