import { DAY } from '@pallu/rules';
import { groupBy } from '../../../platform/collections';
import {
  holdsNoPersonalData,
  insertAll,
  selectAmong,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { newId } from '../../../platform/ids';
import { discountAt, promotionPrice, type PromotionRow } from './prices';

/** A variant's regular price from one moment on. */
export interface PricePoint {
  price: number;
  validFrom: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    priceHistory: PricePoint & { id: string; variantId: string };
  }
}
holdsNoPersonalData('priceHistory');

const LOOK_BACK = 30 * DAY;

export async function recordPrices(
  tx: Tx,
  variants: { id: string; price: number }[],
): Promise<void> {
  // A price of 0 belongs to a draft, and was never offered.
  const offered = variants.filter(({ price }) => price > 0);
  await insertAll(
    tx,
    'priceHistory',
    offered.map(({ id, price }) => ({ id: newId(), variantId: id, price, validFrom: tx.now })),
  );
}

/** By variant, oldest first. */
export async function readPriceHistory(
  db: Reader,
  variantIds: string[],
): Promise<Map<string, PricePoint[]>> {
  const rows = await selectAmong(variantIds, (batch) =>
    db
      .selectFrom('priceHistory')
      .selectAll()
      .where('variantId', 'in', batch)
      .orderBy('validFrom')
      .orderBy('id'),
  );
  return groupBy(rows, (row) => row.variantId);
}

/**
 * The lowest price asked, promotions included, in the 30 days before the present price began.
 * Nothing, if the variant has never had another price.
 */
export function priorPrice(
  history: PricePoint[],
  promotions: PromotionRow[],
  now: number,
): number | undefined {
  const edges = promotions
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .filter((edge) => edge <= now);
  const moments = [...history.map(({ validFrom }) => validFrom), ...edges].sort(
    (left, right) => left - right,
  );
  const asked = moments.flatMap((from) => {
    const regular = history.findLast(({ validFrom }) => validFrom <= from);
    return regular
      ? { from, price: promotionPrice(regular.price, discountAt(promotions, from)) }
      : [];
  });
  const lastOther = asked.findLastIndex(({ price }) => price !== asked.at(-1)?.price);
  const cutAt = asked[lastOther + 1]?.from ?? now;
  const before = asked
    .slice(0, lastOther + 1)
    .filter((_, index) => (asked[index + 1]?.from ?? now) > cutAt - LOOK_BACK);
  return before.length > 0 ? Math.min(...before.map(({ price }) => price)) : undefined;
}
