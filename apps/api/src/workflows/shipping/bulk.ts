import { say } from '@pallu/messages';
import { UNEXPLAINED } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  CourierRefusal,
  CourierSilence,
  type BulkResult,
  type ParcelKey,
} from '../../modules/shipping';
import { unique } from '../../platform/collections';
import { ShopError } from '../../platform/errors';

function stopsTheRest(error: unknown): boolean {
  return (
    error instanceof CourierSilence || (error instanceof CourierRefusal && error.isAboutTheAccount)
  );
}

/** Does what it can, one at a time, and says why it could not do the others. */
export async function forEachParcel<
  Key extends ParcelKey & { reference?: string; screenshotId?: string },
>({ log }: Shop, keys: Key[], work: (key: Key) => Promise<unknown>): Promise<BulkResult> {
  const { done, failed }: BulkResult = { done: [], failed: [] };
  let obstacle: string | undefined;
  for (const key of keys) {
    const message =
      obstacle ??
      (await work(key).then(
        () => undefined,
        (error: unknown) => {
          if (!(error instanceof ShopError)) {
            log.error({ err: error }, 'An order of a bulk action failed');
            return say(UNEXPLAINED);
          }
          if (stopsTheRest(error)) obstacle = say(error.words);
          return say(error.words);
        },
      ));
    const { id, shipmentId, reference, screenshotId } = key;
    if (message === undefined) done.push(id);
    else failed.push({ id, shipmentId, reference, screenshotId, message });
    // SQLite answers without ever yielding.
    await new Promise(setImmediate);
  }
  return { done: unique(done), failed };
}
