import { fromStoredQuantity, toRupees } from '@pallu/rules';
import { fromJson } from '../../../platform/db';
import type { AddOnRow } from '../../catalogue/add-ons';
import type { Product } from '../../catalogue/products';
import type { CartLineRow } from './lines';
import type { CartLine } from './schemas';

/** Nothing, if the product or its variant is no longer on sale. */
export function presentCartLine(
  line: CartLineRow,
  product: Product | undefined,
  addOns: AddOnRow[],
): CartLine | undefined {
  const variant = product?.variants.find(({ _id }) => _id === line.variantId);
  if (product?.status !== 'live' || !variant) return undefined;
  const { _id, slug, name, image, unit, minLength, lengthStep } = product;
  const { price, stock, stockCounted } = variant;
  return {
    lineId: line.id,
    product: { _id, slug, name, image, price, stock, stockCounted, unit, minLength, lengthStep },
    variantId: variant._id,
    variantTitle: variant.title,
    addOns: fromJson(line.addOns).flatMap(({ id, measurements }) => {
      const addOn = addOns.find((each) => each.id === id);
      return addOn ? { id, name: addOn.name, price: toRupees(addOn.price), measurements } : [];
    }),
    quantity: fromStoredQuantity(line.quantity, unit),
  };
}
