import { msg } from '@pallu/messages';
import {
  formatQuantity,
  fromStoredQuantity,
  MAX_ORDER_QUANTITY,
  toStoredQuantity,
} from '@pallu/rules';
import { conflict, invalid } from '../../../platform/errors';
import { chooseAddOns, type AddOnRow, type ChosenAddOn } from '../../catalogue/add-ons';
import type { ProductRecord, VariantRecord } from '../../catalogue/products';
import type { CartItem } from './schemas';

/** What a cart item names, found and checked. The quantity is in pieces or centimetres. */
export interface Selection {
  product: ProductRecord;
  variant: VariantRecord;
  addOns: ChosenAddOn[];
  quantity: number;
}

/** No request can say `evenIfDraft`: only a live does, of its own pieces. */
export type WantedItem = CartItem & { evenIfDraft?: boolean };

export function select(
  item: WantedItem,
  product: ProductRecord | undefined,
  addOns: AddOnRow[],
): Selection {
  const variants = product?.variants.filter(({ id }) => id === (item.variantId ?? id)) ?? [];
  const [variant] = variants;
  const isOnSale = product?.status === 'live' || (item.evenIfDraft && product?.status === 'draft');
  if (!isOnSale || !variant) {
    const name = product?.status === 'draft' ? undefined : product?.name;
    throw conflict(
      'unavailable',
      name
        ? msg('{name} is no longer available.', { name })
        : msg('This product is no longer available.'),
      {
        productId: item.id,
        variantId: product?.status === 'live' ? item.variantId : undefined,
      },
    );
  }
  if (variants.length > 1) {
    throw invalid(
      'variantId',
      msg('{name} has several variants. Choose one with variantId.', { name: product.name }),
    );
  }
  const quantity = toStoredQuantity(item.quantity, product.unit);
  if (!Number.isInteger(quantity) || quantity < 1) {
    throw invalid(
      'quantity',
      product.unit === 'piece'
        ? msg('{name} is sold in whole pieces.', { name: product.name })
        : msg('{name} is sold in lengths of at least a centimetre.', { name: product.name }),
    );
  }
  return { product, variant, quantity, addOns: chooseAddOns(product, item.addOns ?? [], addOns) };
}

/** The most of a variant that one order can have. */
export function availableOf({ product, variant }: Selection): number {
  return Math.min(variant.stock ?? Infinity, toStoredQuantity(MAX_ORDER_QUANTITY, product.unit));
}

/** The longest cut up to `quantity` that the seller makes. What is `left` can always be had whole. */
export function longestCut({ product }: Selection, quantity: number, left: number): number {
  const { minLength, lengthStep } = product;
  if (quantity >= left) return Math.max(left, 0);
  if (minLength === null || lengthStep === null) return quantity;
  return quantity < minLength ? 0 : quantity - ((quantity - minLength) % lengthStep);
}

export function checkCut(selection: Selection, left: number): void {
  const { product, quantity } = selection;
  if (longestCut(selection, quantity, left) === quantity) return;
  const [least, step] = [product.minLength, product.lengthStep].map((length) =>
    formatQuantity(fromStoredQuantity(length ?? 0, 'metre'), 'metre'),
  );
  throw invalid(
    'quantity',
    msg('{name} is cut from {least}, in steps of {step}.', {
      name: product.name,
      least: least ?? '',
      step: step ?? '',
    }),
  );
}

export interface Shortage {
  id: string;
  variantId: string;
  name: string;
  /** In pieces or metres, for all the cart's lines of this variant together. */
  available: number;
}

export function shortageOf(selection: Selection): Shortage {
  const { product, variant } = selection;
  const available = fromStoredQuantity(availableOf(selection), product.unit);
  return { id: product.id, variantId: variant.id, name: product.name, available };
}

/** Counts per variant, not per line, and names every short variant in one refusal. */
export function checkStock(selections: Selection[]): void {
  const wanted = new Map<string, number>();
  const short = new Map<string, Shortage>();
  for (const selection of selections) {
    const { variant, product, quantity } = selection;
    const left = availableOf(selection) - (wanted.get(variant.id) ?? 0);
    wanted.set(variant.id, (wanted.get(variant.id) ?? 0) + quantity);
    if (quantity <= left) checkCut(selection, left);
    else if ((wanted.get(variant.id) ?? 0) <= (variant.stock ?? Infinity)) {
      const most = formatQuantity(MAX_ORDER_QUANTITY, product.unit);
      throw invalid(
        'quantity',
        msg('One order can take at most {most} of {name}.', { most, name: product.name }),
      );
    } else short.set(variant.id, shortageOf(selection));
  }
  if (short.size > 0)
    throw conflict('out_of_stock', msg('Out of Stock!'), { lines: [...short.values()] });
}
