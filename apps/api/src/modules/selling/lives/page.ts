import { groupBy } from '../../../platform/collections';
import { selectAmong, type Database } from '../../../platform/db';
import type { Shelf } from '../../catalogue/shelf';
import { readClaims, readQueues, type LiveClaim } from './claims';
import { piecesOfLive } from './lives';
import type { LivePage, PieceStock } from './schemas';
import type { LiveRow, PieceRow } from './tables';

export function sellsDraft({ endedAt }: LiveRow, { waits }: PieceRow): boolean {
  return waits === 1 && endedAt === null;
}

/** Also on a confirmed order, which the shelf counts as sold. */
function awaitsPayment({ status, order }: LiveClaim): boolean {
  return status === 'booked' && (order?.balance ?? 0) > 0 && order?.restOnDelivery !== 1;
}

/** What anyone may see. A piece that has been withdrawn keeps only its number. */
export async function presentLivePage(
  db: Database,
  shelf: Shelf,
  live: LiveRow,
): Promise<LivePage> {
  const { id: liveId, slug, title, showing, holdHours } = live;
  const now = db.clock.now();
  const rows = await piecesOfLive(db, liveId);
  const productIds = rows.map(({ productId }) => productId);
  const queues = groupBy(await readQueues(db, now, productIds), (claim) => claim.variantId);
  const unpaid = (await readClaims(db, now, { liveId, status: 'booked' })).filter(awaitsPayment);
  await shelf.refresh();

  const pieces = rows.map((piece): LivePage['pieces'][number] => {
    const { number, productId } = piece;
    const product = shelf.get(productId);
    if (product?.status !== 'live' && !(product?.status === 'draft' && sellsDraft(live, piece))) {
      const blank = { slug: '', name: '', image: '', optionName: '' };
      return { number, productId, ...blank, price: 0, unit: 'piece', variants: [] };
    }
    const { name, image, price, unit, minLength, lengthStep, optionName } = product;
    const variants = product.variants.map(({ _id, stock, held, ...variant }) => {
      const isBooked = held > 0 || unpaid.some(({ variantId }) => variantId === _id);
      const state = stock > 0 ? 'free' : isBooked ? 'booked' : 'sold';
      const queue = queues.get(_id)?.length ?? 0;
      return { _id, title: variant.title, price: variant.price, stock, state, queue } as const;
    });
    const cut = { unit, minLength, lengthStep };
    return {
      number,
      productId,
      slug: product.slug,
      name,
      image,
      price,
      ...cut,
      optionName,
      variants,
    };
  });
  return { slug, title, showing, holdHours, ended: live.endedAt !== null, pieces };
}

/** By slug, the parts of these lives' pages that change. */
export async function readLiveFeeds(
  db: Database,
  shelf: Shelf,
  slugs: string[],
): Promise<Map<string, object[]>> {
  const feeds = new Map<string, object[]>();
  for (const live of await selectAmong(slugs, (batch) =>
    db.selectFrom('lives').selectAll().where('slug', 'in', batch),
  )) {
    const { showing, ended, holdHours, pieces } = await presentLivePage(db, shelf, live);
    const stock = pieces.map(({ number, price, variants }): PieceStock => ({
      number,
      price,
      variants,
    }));
    feeds.set(live.slug, [{ showing, ended, holdHours }, ...stock]);
  }
  return feeds;
}
