import { msg } from '@pallu/messages';
import {
  askFor,
  fromStoredQuantity,
  joinOptions,
  MAX_ORDER_QUANTITY,
  PART_OF_A_PIECE,
  toPaise,
  toRupees,
  toStoredQuantity,
  type Unit,
} from '@pallu/rules';
import { sum } from '../../../platform/collections';
import { toJson } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { STOCK_OF_NEW_VARIANT, type StockLevel } from '../stock';
import { planOptions, titleOf, type PlannedOptions } from './options';
import type { ProductRecord, VariantRecord } from './records';
import type { ProductChanges, VariantInput } from './schemas';
import type { ProductRow } from './tables';

/** A variant as it will be, beside what it was. */
export interface PlannedVariant {
  before: VariantRecord | undefined;
  after: VariantRecord;
  /** Whether the changes gave its stock, even if that is as it was. */
  isStockGiven?: boolean;
}

type Target = Pick<ProductRow, 'id' | 'unit' | 'status'>;

/** Stock as the API shows it: pieces or metres, and a fixed figure when it is not counted. */
export function shownStock(stock: StockLevel, unit: Unit): number {
  return stock === null ? MAX_ORDER_QUANTITY : fromStoredQuantity(stock, unit);
}

function refuseSharedFields({ price, stock }: ProductChanges, saved: ProductRecord): void {
  const lowestOf = (variants: VariantRecord[]): number =>
    toRupees(Math.min(...variants.map((variant) => variant.price)));
  const shown = [saved.variants, saved.variants.filter((variant) => variant.stock !== 0)].map(
    lowestOf,
  );
  const total = sum(saved.variants, (variant) => shownStock(variant.stock, saved.unit));
  // A form may send back the figures that it was shown; only a real change is ambiguous.
  const priceChanged = price !== undefined && !shown.includes(price);
  const stockChanged = stock !== undefined && Math.abs((stock ?? -1) - total) > 0.001;
  if (!priceChanged && !stockChanged) return;
  throw priceChanged
    ? invalid('price', msg('This product has several variants. Change the price of each one.'))
    : invalid('stock', msg('This product has several variants. Change the stock of each one.'));
}

/** The product's own `price` and `stock` are a short way to speak of its only variant. */
function variantInputs(changes: ProductChanges, saved: ProductRecord | undefined): VariantInput[] {
  const { price, listPrice, sku, barcode, stock, stockCounted, expectedStock, variants } = changes;
  const own = { price, listPrice, sku, barcode, stock, stockCounted, expectedStock };
  if (!saved)
    return variants?.map((each) => ({ listPrice, ...each, price: each.price ?? price })) ?? [own];

  const inputs = variants ?? saved.variants.map(({ id }): VariantInput => ({ _id: id }));
  const [only] = saved.variants;
  if (saved.variants.length > 1 || !only) {
    if (!variants) refuseSharedFields(changes, saved);
    return inputs;
  }
  if (!variants) return [{ _id: only.id, ...own }];
  // A product that was fetched, edited at the top and sent back whole still carries its variant.
  return inputs.map((input) => {
    if (inputs.length > 1 || input._id !== only.id) return input;
    const edited = { ...input };
    if (price !== undefined && toPaise(price) !== only.price) edited.price = price;
    if (stock !== undefined && stock !== shownStock(only.stock, saved.unit)) {
      Object.assign(edited, { stock, stockCounted: stock !== null, expectedStock });
    }
    return edited;
  });
}

/** The cost that all of these variants have. */
export function sharedCost(costs: (number | null)[]): number | null {
  const [first = null] = costs;
  return costs.every((cost) => cost === first) ? first : null;
}

/** Whichever was changed counts: the variant's own cost, or else the product's. */
function costAfter(
  { cost: own }: VariantInput,
  { cost: common }: ProductChanges,
  before: VariantRecord | undefined,
  saved: ProductRecord | undefined,
): number | null {
  const [forOne, forAll] = [own, common].map((rupees) => rupees && toPaise(rupees));
  const kept = before?.cost ?? null;
  if (forOne !== undefined && forOne !== kept) return forOne;
  const shown = sharedCost(saved?.variants.map(({ cost }) => cost) ?? []);
  return forAll !== undefined && (forAll !== shown || !before) ? forAll : kept;
}

/** A list price that no screen showed must not come back when the price is lowered. */
function shownListPrice(variant: VariantRecord | undefined): number | null {
  return variant?.listPrice && variant.listPrice > variant.price ? variant.listPrice : null;
}

function stockAfter(
  input: VariantInput,
  before: VariantRecord | undefined,
  unit: Unit,
  unitBefore: Unit,
): StockLevel {
  const current = before ? before.stock : STOCK_OF_NEW_VARIANT;
  const shown = shownStock(current, unitBefore);
  if (input.expectedStock !== undefined && input.stock !== undefined && before) {
    if ((input.expectedStock ?? MAX_ORDER_QUANTITY) !== shown) {
      const message =
        current === null
          ? msg('The stock changed while you were editing: it is no longer counted.')
          : msg('The stock changed while you were editing: it is now {stock}.', { stock: shown });
      throw conflict('stock_conflict', message, {
        variantId: before.id,
        stock: shown,
      });
    }
  }
  if (input.stock === null || input.stockCounted === false) return null;
  const sentBack = input.stock === undefined || input.stock === shown;
  if (current === null && sentBack && !input.stockCounted) return null;
  if (input.stock === undefined && !before) throw invalid('stock', askFor('stock'));

  const stock = input.stock ?? (current === null ? 0 : shown);
  if (unit === 'piece' && !Number.isInteger(stock)) throw invalid('stock', PART_OF_A_PIECE);
  return toStoredQuantity(stock, unit);
}

function matchVariants(
  inputs: VariantInput[],
  saved: VariantRecord[],
): (VariantRecord | undefined)[] {
  const unclaimed = saved.filter(({ id }) => !inputs.some(({ _id }) => _id === id));
  const matches = inputs.map((input) =>
    input._id
      ? saved.find(({ id }) => id === input._id)
      : unclaimed.find(({ title }) => title.toLowerCase() === titleOf(input).toLowerCase()),
  );
  // Ids in a new product come from the one that it was copied from, and mean nothing here.
  if (saved.length > 0 && inputs.some(({ _id }, index) => _id && !matches[index])) {
    throw conflict(
      'variant_removed',
      msg('A variant was removed while you were editing. Please reload.'),
    );
  }
  return matches;
}

function checkVariants(variants: VariantRecord[], product: Target): void {
  const titles = variants.map(({ title }) => title.toLowerCase());
  if (variants.length > 1 && titles.includes(''))
    throw invalid('variants', msg('Each variant needs a title, such as its size.'));
  const twice = variants.find(
    ({ id }, index) =>
      titles.indexOf(titles[index] ?? '') < index ||
      variants.findIndex((each) => each.id === id) < index,
  );
  if (twice)
    throw invalid(
      'variants',
      msg('The variant "{title}" is listed twice.', { title: twice.title }),
    );
  if (product.status === 'live' && variants.some(({ price }) => price === 0)) {
    throw invalid(
      'price',
      msg('A product needs a price above 0 to go live. Save it as a draft until it has one.'),
    );
  }
}

/** Works out a product's variants after these changes, or refuses them. It writes nothing. */
export function planVariants(
  changes: ProductChanges,
  product: Target,
  saved?: ProductRecord,
): { variants: PlannedVariant[]; optionColumns: PlannedOptions['columns'] } {
  const inputs = variantInputs(changes, saved);
  const matches = matchVariants(inputs, saved?.variants ?? []);
  const options = planOptions(
    changes,
    inputs.map((input, position) => ({ input, before: matches[position] })),
    saved,
  );
  const plan = inputs.map((input, position): PlannedVariant => {
    const before = matches[position];
    const price = input.price === undefined ? before?.price : toPaise(input.price);
    if (price === undefined) throw invalid('price', askFor('price'));
    const { listPrice } = input;
    const values = options.values[position] ?? [];
    const stock = stockAfter(input, before, product.unit, saved?.unit ?? product.unit);
    const after: VariantRecord = {
      id: before?.id ?? newId(),
      productId: product.id,
      position,
      optionValues: toJson(values),
      title: joinOptions(values),
      sku: input.sku ?? before?.sku ?? '',
      price,
      listPrice: listPrice === undefined ? shownListPrice(before) : listPrice && toPaise(listPrice),
      cost: costAfter(input, changes, before, saved),
      barcode: input.barcode ?? before?.barcode ?? '',
      weight: input.weight === undefined ? (before?.weight ?? null) : input.weight,
      removedAt: null,
      stock,
      shortfall: before?.stock === stock ? before.shortfall : 0,
    };
    return { before, after, isStockGiven: input.stock !== undefined };
  });
  checkVariants(
    plan.map(({ after }) => after),
    product,
  );
  return { variants: plan, optionColumns: options.columns };
}
