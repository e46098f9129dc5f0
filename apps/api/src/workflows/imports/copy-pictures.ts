import type { Shop } from '../../context';
import { followPictures } from '../../modules/catalogue/colours';
import { lockProduct, setPictures } from '../../modules/catalogue/products';
import { nextWaitingLink, settleCopy, type PictureLink } from '../../modules/imports/products';
import { preparePicture } from '../../modules/site/media';
import { fromJson, toJson, type Tx } from '../../platform/db';
import { wordsOf } from '../../platform/errors';
import type { JobOutcome } from '../../platform/jobs';
import { isWords, storeWords } from '../../platform/stored-words';
import { hostPicture } from '../catalogue/host-picture';

async function showCopy(tx: Tx, { productId, link }: PictureLink, copy: string): Promise<void> {
  const before = await lockProduct(tx, productId);
  const swap = (image: string): string => (image === link ? copy : image);
  const after = {
    image: swap(before.image),
    extraImages: toJson(fromJson(before.extraImages).map(swap)),
    colours: before.colours,
  };
  await followPictures(tx, [{ before, after }]);
  await setPictures(tx, before, after);
}

/** A link that cannot be had stays a link. A failure to store the copy fails the job, to be retried. */
export async function copyNextPicture(shop: Shop, productIds: string[]): Promise<JobOutcome> {
  const waiting = await nextWaitingLink(shop.db, productIds);
  if (!waiting) return undefined;
  const fetched = await shop.fetchPicture(waiting.link).then(preparePicture).catch(wordsOf);
  const outcome = isWords(fetched)
    ? { failure: storeWords(fetched) }
    : { copy: (await hostPicture(shop, fetched)).url };

  await shop.db.transact(async (tx) => {
    if (outcome.copy) await showCopy(tx, waiting, outcome.copy);
    await settleCopy(tx, waiting, outcome);
  });
  return { runAgainAt: shop.clock.now() };
}
