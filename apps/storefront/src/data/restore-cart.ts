import { itemOf, roomIn } from './cart-items';
import { addItem } from './cart-store';
import { fetchProductsById } from './catalogue';
import { api } from './client';
import { storedCart, storedCoupon } from './personal';

/**
 * Puts a lapsed order's pieces in the cart, at today's prices, and names those that cannot be had.
 * Opening the link twice adds nothing. An order that stands is left alone.
 */
export async function restoreCart(token: string): Promise<{ stands: boolean; gone: string[] }> {
  const { status, paid, products: lines, coupon } = await api().orders.byToken(token);
  if (paid > 0 || (status !== 'expired' && status !== 'cancelled'))
    return { stands: true, gone: [] };
  const products = await fetchProductsById([...new Set(lines.map(({ productId }) => productId))]);
  const had = storedCart.get().filter(({ quantity }) => quantity > 0);
  const gone: string[] = [];
  for (const line of lines) {
    if (had.some(({ variantId }) => variantId === line.variantId)) continue;
    const product = products.find(({ _id }) => _id === line.productId);
    const variant = product?.variants.find(({ _id }) => _id === line.variantId);
    const room = variant ? roomIn(storedCart.get(), variant._id, variant.stock) : 0;
    const addOns = line.addOns.map(({ id, name, price, measurements }) => ({
      id,
      name,
      price,
      measurements,
    }));
    const item =
      product && variant && itemOf(product, variant, Math.min(line.quantity, room), addOns);
    if (!item?.quantity || !(await addItem(item))) gone.push(line.name);
  }
  if (coupon && !storedCoupon.get()) storedCoupon.set(coupon);
  return { stands: false, gone };
}
