import { sql } from 'kysely';
import { chunks } from '../../../platform/collections';
import { holdsNoPersonalData, selectAmong, type Reader, type Tx } from '../../../platform/db';
import { enqueue, type Job } from '../../../platform/jobs';
import { sayStored } from '../../../platform/stored-words';
import type { PictureCopies } from './schemas';

export interface PictureLink {
  productId: string;
  link: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    pictureCopies: PictureLink & { copy: string | null; failure: string | null };
  }
}
holdsNoPersonalData('pictureCopies');

/** Fetches a linked picture. Its error says, for the seller, why it could not. */
export type FetchPicture = (link: string) => Promise<Buffer>;

/** Copies one waiting picture of these products at each run, until none is left. */
export const copyPicturesJob: Job<{ productIds: string[] }> = {
  kind: 'copy-pictures',
  maxAttempts: 20,
};

/** Links that failed before get another try. */
export async function requestCopies(tx: Tx, links: PictureLink[]): Promise<void> {
  if (links.length === 0) return;
  for (const batch of chunks(links, 500)) {
    await tx
      .insertInto('pictureCopies')
      .values(batch)
      .onConflict((row) => row.columns(['productId', 'link']).doUpdateSet({ failure: null }))
      .execute();
  }
  await enqueue(tx, copyPicturesJob, {
    productIds: [...new Set(links.map(({ productId }) => productId))],
  });
}

export function nextWaitingLink(
  db: Reader,
  productIds: string[],
): Promise<PictureLink | undefined> {
  return db
    .selectFrom('pictureCopies')
    .select(['productId', 'link'])
    .where('productId', 'in', productIds)
    .where('copy', 'is', null)
    .where('failure', 'is', null)
    .orderBy('productId')
    .limit(1)
    .executeTakeFirst();
}

export async function settleCopy(
  tx: Tx,
  { productId, link }: PictureLink,
  outcome: { copy: string } | { failure: string },
): Promise<void> {
  await tx
    .updateTable('pictureCopies')
    .set(outcome)
    .where('productId', '=', productId)
    .where('link', '=', link)
    .execute();
}

/** So that importing a file again does not turn copies back into links. */
export async function readCopies(
  db: Reader,
  productIds: string[],
): Promise<(productId: string, link: string) => string | undefined> {
  const rows = await selectAmong(productIds, (batch) =>
    db.selectFrom('pictureCopies').selectAll().where('productId', 'in', batch),
  );
  const copies = new Map(rows.map(({ productId, link, copy }) => [productId + link, copy]));
  return (productId, link) => copies.get(productId + link) ?? undefined;
}

export async function readCopyProgress(db: Reader): Promise<PictureCopies> {
  const current = db
    .selectFrom('pictureCopies')
    .innerJoin('products', 'products.id', 'pictureCopies.productId')
    .where('products.status', '<>', 'archived');
  const { all, copied, failed } = await current
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.count<number>('copy').as('copied'),
      fn.count<number>('failure').as('failed'),
    ])
    .executeTakeFirstOrThrow();
  const failures = await current
    .select(['productId', 'name', 'link', sql<string>`failure`.as('message')])
    .where('failure', 'is not', null)
    .orderBy('productId', 'desc')
    .limit(100)
    .execute();
  return {
    waiting: all - copied - failed,
    copied,
    failed,
    failures: failures.map((each) => ({ ...each, message: sayStored(each.message) })),
  };
}
