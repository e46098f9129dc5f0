import { toHundredths } from '@pallu/rules';
import type { OrderLine, Product } from '@pallu/sdk';
import type { Line } from '../../../../components/lines/line';

/** An order's line as one to be chosen afresh. `freed` is how much of it goes back on the shelf first. */
export function lineAgain(
  line: OrderLine,
  product: Product,
  quantity: number,
  freed: number,
): Line {
  const withFreed = (stock: number): number => (toHundredths(stock) + toHundredths(freed)) / 100;
  const variants = product.variants.map((variant) =>
    variant._id === line.variantId ? { ...variant, stock: withFreed(variant.stock) } : variant,
  );
  return {
    product: { ...product, variants, stock: withFreed(product.stock) },
    variantId: freed > 0 || variants.length === 1 ? line.variantId : '',
    quantity: String(quantity),
    addOns: line.addOns.map(({ id, measurements }) => ({ id, measurements })),
  };
}
