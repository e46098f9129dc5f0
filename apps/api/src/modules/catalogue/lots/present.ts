import { msg } from '@pallu/messages';
import { toIsoTime } from '../../../platform/clock';
import { fromJson, selectPage, type Page, type Paging, type Reader } from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { toPublicUrl } from '../../site/media';
import type { Product } from '../products';
import { soldLast, type Shelf } from '../shelf';
import { readLot, readPhotos } from './drafts';
import { productIdsOf } from './publishing';
import type { Lot, LotPage, LotSummary } from './schemas';
import type { LotRow } from './tables';

export interface Urls {
  apiUrl: string;
  shopUrl: string;
}

export function lotUrl(shopUrl: string, slug: string): string {
  return `${shopUrl}/lot/${encodeURIComponent(slug)}`;
}

function statusOf({ slug, opensAt, openedAt }: LotRow): LotSummary['status'] {
  if (slug === null) return 'draft';
  if (opensAt === null) return 'withdrawn';
  return openedAt === null ? 'scheduled' : 'open';
}

async function summarise(db: Reader, lot: LotRow, { apiUrl, shopUrl }: Urls): Promise<LotSummary> {
  const { title, pieces } = fromJson(lot.sheet);
  const cover = await db
    .selectFrom('lotPhotos')
    .select('image')
    .where('lotId', '=', lot.id)
    .where('key', '=', pieces[0]?.photos[0]?.key ?? '')
    .executeTakeFirst();
  return {
    _id: lot.id,
    title,
    status: statusOf(lot),
    image: toPublicUrl(cover?.image ?? '', apiUrl),
    pieceCount: pieces.length,
    url: lot.slug && lotUrl(shopUrl, lot.slug),
    opensAt: lot.opensAt === null ? null : toIsoTime(lot.opensAt),
    createdAt: toIsoTime(lot.createdAt),
  };
}

async function productsOnShelf(db: Reader, shelf: Shelf, lotId: string): Promise<Product[]> {
  const ids = await productIdsOf(db, lotId);
  await shelf.refresh();
  return ids.flatMap((id) => shelf.get(id) ?? []);
}

export async function listLots(db: Reader, paging: Paging, urls: Urls): Promise<Page<LotSummary>> {
  const { items, total } = await selectPage(
    db.selectFrom('lots').selectAll().orderBy('id', 'desc'),
    paging,
  );
  const summaries = [];
  for (const lot of items) summaries.push(await summarise(db, lot, urls));
  return { items: summaries, total };
}

export async function presentLot(db: Reader, shelf: Shelf, id: string, urls: Urls): Promise<Lot> {
  const lot = await readLot(db, 'id', id);
  const photos = await readPhotos(db, id);
  return {
    ...(await summarise(db, lot, urls)),
    sheet: fromJson(lot.sheet),
    photos: photos.map((photo) => ({ ...photo, image: toPublicUrl(photo.image, urls.apiUrl) })),
    products: (await productsOnShelf(db, shelf, id)).filter(({ status }) => status !== 'archived'),
    productIds: await productIdsOf(db, id),
  };
}

/** Its slug. */
export async function latestOpenLot(db: Reader): Promise<string | undefined> {
  const lot = await db
    .selectFrom('lots')
    .select('slug')
    .where('openedAt', 'is not', null)
    .orderBy('openedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return lot?.slug ?? undefined;
}

export async function presentLotPage(
  db: Reader,
  shelf: Shelf,
  slug: string,
  urls: Urls,
): Promise<LotPage> {
  const lot = await readLot(db, 'slug', slug);
  const { title, image, status, opensAt, createdAt } = await summarise(db, lot, urls);
  if (status === 'withdrawn') throw notFound(msg('Lot not found'));
  const open = status === 'open';
  const products = open ? await productsOnShelf(db, shelf, lot.id) : [];
  return {
    slug,
    title,
    note: fromJson(lot.sheet).note,
    image,
    opensAt: opensAt ?? createdAt,
    open,
    products: products.filter((product) => product.status === 'live').sort(soldLast),
  };
}
