import { toPaise } from '@pallu/rules';
import {
  titleOf,
  readCollections,
  type ProductChanges,
  type ProductRecord,
  type VariantRecord,
  type VariantInput,
} from '../../modules/catalogue/products';
import {
  discountAt,
  listPromotions,
  promotionPrice,
  promotionsFor,
  type PromotionRow,
} from '../../modules/catalogue/promotions';
import type { Reader } from '../../platform/db';

/** By product id, the discount that a promotion gives at this moment. */
export async function promotionDiscounts(
  db: Reader,
  allPromotions: PromotionRow[],
  products: ProductRecord[],
  now: number,
): Promise<Map<string, number>> {
  const promotions = allPromotions.filter(({ endsAt }) => endsAt > now);
  if (promotions.length === 0) return new Map();
  const collections = await readCollections(
    db,
    products.map(({ id }) => id),
  );
  return new Map(
    products.map(({ id, categoryId }) => [
      id,
      discountAt(promotionsFor(promotions, id, [categoryId, ...(collections.get(id) ?? [])]), now),
    ]),
  );
}

type Prices = Pick<ProductChanges, 'price' | 'listPrice' | 'regularPrice'>;

function keepRegular<Input extends Prices>(
  input: Input,
  variant: VariantRecord | undefined,
  discount: number,
): Input {
  const { price, regularPrice, listPrice } = input;
  if (price === undefined) return { ...input, price: regularPrice };
  if (!variant || discount === 0 || toPaise(price) !== promotionPrice(variant.price, discount))
    return input;
  const struckOutByPromotion =
    typeof listPrice === 'number' && toPaise(listPrice) === variant.price;
  return { ...input, price: regularPrice, listPrice: struckOutByPromotion ? undefined : listPrice };
}

/** A form that sends back the promotion price that it was shown must not make that the regular price. */
export async function withoutPromotionPrices(
  db: Reader,
  now: number,
  saved: ProductRecord,
  changes: ProductChanges,
): Promise<ProductChanges> {
  const discount =
    (await promotionDiscounts(db, await listPromotions(db), [saved], now)).get(saved.id) ?? 0;
  const [cheapest] = saved.variants.toSorted((left, right) => left.price - right.price);
  const savedAs = (input: VariantInput): VariantRecord | undefined =>
    saved.variants.find(({ id, title }) =>
      input._id ? id === input._id : title === titleOf(input),
    );
  return {
    ...keepRegular(changes, cheapest, discount),
    variants: changes.variants?.map((input) => keepRegular(input, savedAs(input), discount)),
  };
}
