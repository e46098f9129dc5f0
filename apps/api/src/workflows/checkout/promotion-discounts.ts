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

/** By product id, the promotions that name it and have not ended. */
export async function promotionsByProduct(
  db: Reader,
  allPromotions: PromotionRow[],
  products: ProductRecord[],
  now: number,
): Promise<Map<string, PromotionRow[]>> {
  const promotions = allPromotions.filter(({ endsAt }) => endsAt > now);
  if (promotions.length === 0) return new Map();
  const collections = await readCollections(
    db,
    products.map(({ id }) => id),
  );
  return new Map(
    products.map(({ id, categoryId }) => [
      id,
      promotionsFor(promotions, id, [categoryId, ...(collections.get(id) ?? [])]),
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
  const promotions = await promotionsByProduct(db, await listPromotions(db), [saved], now);
  const discount = discountAt(promotions.get(saved.id) ?? [], now);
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
