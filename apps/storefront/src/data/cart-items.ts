import { priceFor, toHundredths } from '@pallu/rules';
import type { CartItem, CartLine, Product, Variant } from '@pallu/sdk';

export type ChosenAddOn = CartLine['addOns'][number];

/** A line of the cart as the device keeps it. Price and stock are the variant's, as last seen. */
export interface Item
  extends Omit<CartLine['product'], '_id'>, Omit<CartLine, 'product' | 'lineId'> {
  /** The product's. */
  id: string;
  /** The server's name for it. A guest's lines have none. */
  lineId?: string;
  /** A user's change that the server has not confirmed. With a quantity of 0, a removal. */
  unsent?: true;
  /** Chosen with Buy Now, and so not in the cart. */
  alone?: true;
}

export function itemOf(
  product: Product,
  variant: Variant,
  quantity: number,
  addOns: ChosenAddOn[],
): Item {
  const { _id: id, slug, name, image, unit, minLength, lengthStep } = product;
  const { _id: variantId, title: variantTitle, price, stock, stockCounted } = variant;
  return {
    id,
    slug,
    name,
    image,
    unit,
    minLength,
    lengthStep,
    variantId,
    variantTitle,
    price,
    stock,
    stockCounted,
    addOns,
    quantity,
  };
}

export function fromServer({ product: { _id, ...product }, ...line }: CartLine): Item {
  return { id: _id, ...product, ...line };
}

export function toRequest({ id, variantId, quantity, addOns }: Item): CartItem {
  return {
    id,
    variantId,
    quantity,
    addOns: addOns.map((addOn) => ({ id: addOn.id, measurements: addOn.measurements })),
  };
}

/** One line for each variant with each choice of add-ons and measurements. */
export function keyOf({ variantId, addOns }: Pick<Item, 'variantId' | 'addOns'>): string {
  const choices = addOns.map(({ id, measurements }) =>
    JSON.stringify([id, Object.entries(measurements).sort()]),
  );
  return [variantId, ...choices.sort()].join();
}

/** Exact for lengths such as 1.1 + 2.2. */
export function addUp(...quantities: number[]): number {
  return quantities.reduce((total, quantity) => total + toHundredths(quantity), 0) / 100;
}

/** An add-on is charged for each piece, or once for a cut of cloth. */
export function lineAmount({ price, quantity, unit, addOns }: Item): number {
  return addUp(
    priceFor(price, quantity),
    ...addOns.map((addOn) => priceFor(addOn.price, unit === 'metre' ? 1 : quantity)),
  );
}

/** How much more of a variant the cart can take, counting every line that has it. */
export function roomIn(items: Item[], variantId: string, stock: number): number {
  const taken = items
    .filter((item) => item.variantId === variantId)
    .map(({ quantity }) => -quantity);
  return Math.max(0, addUp(stock, ...taken));
}

/** For the badge, where a cut of cloth counts as one. */
export function countOf(items: Item[]): number {
  return addUp(...items.map(({ unit, quantity }) => (unit === 'metre' ? 1 : quantity)));
}

export function withItem(items: Item[], changed: Item): Item[] {
  const key = keyOf(changed);
  const next = items.some((item) => keyOf(item) === key)
    ? items.map((item) => (keyOf(item) === key ? changed : item))
    : [...items, changed];
  return next.filter(({ quantity, unsent }) => quantity > 0 || unsent);
}

/**
 * The server's cart, under whatever the device has that the server has yet to hear of.
 * `sent` is what the answer already accounts for.
 */
export function reconcile(local: Item[], server: Item[], sent: Item[]): Item[] {
  const wasSent = (item: Item): boolean =>
    sent.some((each) => keyOf(each) === keyOf(item) && each.quantity === item.quantity);
  const waiting = local.filter((item) => (item.unsent ?? !item.lineId) && !wasSent(item));
  return waiting.reduce((items, item) => {
    const lineId = item.unsent && server.find((line) => keyOf(line) === keyOf(item))?.lineId;
    return withItem(items, { ...item, lineId });
  }, server);
}
