import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import type { Database } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import type { Shelf } from '../shelf';
import { presentLotPage, type Urls } from './present';

export const lotStockSchema = z
  .object({
    now: timeSchema.describe("The shop's clock, since a phone's may be wrong"),
    opensAt: timeSchema,
    open: z.boolean(),
    pieces: z.array(
      z.object({ _id: z.string(), price: z.number(), stock: z.number(), held: z.number() }),
    ),
  })
  .meta({ id: 'LotStock' });

/** What an open page asks for every few seconds. */
export async function presentLotStock(
  db: Database,
  shelf: Shelf,
  slug: string,
  urls: Urls,
): Promise<z.output<typeof lotStockSchema>> {
  const { opensAt, open, products } = await presentLotPage(db, shelf, slug, urls);
  const pieces = products.map(({ _id, price, stock, held }) => ({ _id, price, stock, held }));
  return { now: toIsoTime(db.clock.now()), opensAt, open, pieces };
}
