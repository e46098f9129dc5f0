import { toPaise } from '@pallu/rules';
import {
  readCollections,
  type ProductChanges,
  type ProductRecord,
  type VariantRecord,
} from '../../modules/catalogue/products';
import {
  discountAt,
  listSales,
  salePrice,
  salesFor,
  type SaleRow,
} from '../../modules/checkout/promotions';
import type { Reader } from '../../platform/db';

/** By product id, the discount that a sale gives at this moment. */
export async function saleDiscounts(
  db: Reader,
  allSales: SaleRow[],
  products: ProductRecord[],
  now: number,
): Promise<Map<string, number>> {
  const sales = allSales.filter(({ endsAt }) => endsAt > now);
  if (sales.length === 0) return new Map();
  const collections = await readCollections(
    db,
    products.map(({ id }) => id),
  );
  return new Map(
    products.map(({ id, categoryId }) => [
      id,
      discountAt(salesFor(sales, id, [categoryId, ...(collections.get(id) ?? [])]), now),
    ]),
  );
}

type Offer = Pick<ProductChanges, 'price' | 'listPrice' | 'regularPrice'>;

function keepRegular<Input extends Offer>(
  input: Input,
  variant: VariantRecord | undefined,
  discount: number,
): Input {
  const { price, regularPrice, listPrice } = input;
  if (price === undefined) return { ...input, price: regularPrice };
  if (!variant || discount === 0 || toPaise(price) !== salePrice(variant.price, discount))
    return input;
  const struckOutBySale = typeof listPrice === 'number' && toPaise(listPrice) === variant.price;
  return { ...input, price: regularPrice, listPrice: struckOutBySale ? undefined : listPrice };
}

/** A form that sends back the sale price that it was shown must not make that the regular price. */
export async function withoutSalePrices(
  db: Reader,
  now: number,
  saved: ProductRecord,
  changes: ProductChanges,
): Promise<ProductChanges> {
  const discount = (await saleDiscounts(db, await listSales(db), [saved], now)).get(saved.id) ?? 0;
  const [cheapest] = saved.variants.toSorted((left, right) => left.price - right.price);
  const savedAs = ({ _id, title }: { _id?: string; title?: string }): VariantRecord | undefined =>
    saved.variants.find((variant) => (_id ? variant.id === _id : variant.title === title));
  return {
    ...keepRegular(changes, cheapest, discount),
    variants: changes.variants?.map((input) => keepRegular(input, savedAs(input), discount)),
  };
}
