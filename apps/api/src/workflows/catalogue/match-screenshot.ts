import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Shop } from '../../context';
import { coloursOfPictures } from '../../modules/catalogue/colours';
import type { Product } from '../../modules/catalogue/products';
import { mediaNamesIn, toStoredUrl } from '../../modules/site/media';
import { unique } from '../../platform/collections';
import type { JobOutcome } from '../../platform/jobs';
import { isQuiet, PAUSE } from './versions-ahead';

const MATCHES = 3;
/** A search takes time for each. */
const MOST_PICTURES = 5000;
/** So many are marked in one go: about a second's work, or ten on a slow line to their host. */
const BATCH = { pictures: 24, time: 10_000 };
const LOOK_AGAIN = 20_000;

const oneAtATime = pLimit(1);

/** The pictures of the newest products, each with those that show it. A link to another site is never followed. */
async function picturesToSearch({ shelf, db, config }: Shop): Promise<Map<string, Product[]>> {
  await shelf.refresh();
  const shownBy = new Map<string, Product[]>();
  for (const product of shelf.list('all', 'newest')) {
    if (shownBy.size >= MOST_PICTURES) break;
    const { image, extraImages, optionPictures } = product;
    for (const url of [image, ...extraImages, ...optionPictures.map((each) => each.image)]) {
      const stored = toStoredUrl(url, config.apiUrl);
      if (!shownBy.get(stored)?.push(product)) shownBy.set(stored, [product]);
    }
  }
  const elsewhere = [...shownBy.keys()].filter((url) => mediaNamesIn(url).length === 0);
  const hosted = await coloursOfPictures(db, elsewhere);
  for (const url of elsewhere) if (!hosted.has(url)) shownBy.delete(url);
  return shownBy;
}

async function contentOf({ media, fetchPicture }: Shop, url: string): Promise<Buffer> {
  const [name] = mediaNamesIn(url);
  return name ? readFile((await media.locate(name)) ?? '') : fetchPicture(url);
}

/** Gives how many were waiting. */
async function markSome(shop: Shop, urls: string[], givesWay: boolean): Promise<number> {
  const waiting = await shop.marks.unmarked(urls);
  const until = performance.now() + BATCH.time;
  for (const url of waiting.slice(0, BATCH.pictures)) {
    if (performance.now() > until) break;
    if (givesWay && (oneAtATime.activeCount > 0 || !(await isQuiet(shop)))) {
      await sleep(PAUSE);
      break;
    }
    await shop.marks.mark(url, contentOf(shop, url));
  }
  return waiting.length;
}

/** It goes by what the products show now, so no editor, import or restore has to tell it anything. */
export async function markPictures(shop: Shop): Promise<JobOutcome> {
  if (!shop.config.picturesAhead) return undefined;
  const urls = [...(await picturesToSearch(shop)).keys()];
  if ((await markSome(shop, urls, true)) > 0) return { runAgainAt: shop.clock.now() };
  await shop.marks.keepOnly(urls);
  return { runAgainAt: shop.clock.now() + LOOK_AGAIN };
}

export async function countPictures(shop: Shop): Promise<{ pictures: number; waiting: number }> {
  const urls = [...(await picturesToSearch(shop)).keys()];
  return { pictures: urls.length, waiting: (await shop.marks.unmarked(urls)).length };
}

/** The newest pictures are marked first if need be, so that a piece just listed is found. */
export function matchScreenshot(shop: Shop, screenshot: Buffer): Promise<Product[]> {
  return oneAtATime(async () => {
    const shownBy = await picturesToSearch(shop);
    const urls = [...shownBy.keys()];
    await markSome(shop, urls, false);
    const found = await shop.marks.findIn(screenshot, urls);
    // One may have sold meanwhile. The shelf changes its products in place.
    await shop.shelf.refresh();
    return unique(found.flatMap((url) => shownBy.get(url) ?? [])).slice(0, MATCHES);
  });
}
