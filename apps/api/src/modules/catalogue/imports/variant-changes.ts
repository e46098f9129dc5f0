import { fromStoredQuantity } from '@pallu/rules';
import type { ProductRecord, VariantInput, VariantRecord } from '../products';
import { stockStatement } from './imported-stock';
import { Refusal, type Listing, type Offer, type Warn } from './reading';

export interface VariantChange {
  input: VariantInput;
  /** To remember once it is written. */
  statement?: string;
}

function setStock(stock: number | null): VariantInput {
  return { stock, stockCounted: stock !== null };
}

function newVariant(offer: Offer, warn: Warn): VariantChange {
  const { row, title, sku, price, listPrice, stock } = offer;
  if (stock === undefined)
    warn(row, 'The file has no stock column, so this stock is not counted and never sells out.');
  return {
    input: { title, sku, price, listPrice, ...setStock(stock ?? null) },
    statement: stockStatement(offer),
  };
}

/** A figure that the seller has not touched must never put a sold piece back on sale. */
function stockChange(
  offer: Offer,
  current: number | null,
  lastStatement: string | undefined,
  warn: Warn,
): VariantInput {
  const { row, stock, exported } = offer;
  if (stock === undefined || stock === current) return {};
  if (stock === exported?.stock || stockStatement(offer) === lastStatement) {
    warn(
      row,
      "The stock has moved in the shop while the file's figure has not, so the shop's figure was kept.",
    );
    return {};
  }
  if (exported && exported.stock !== current) {
    throw new Refusal(
      row,
      `You changed the stock, but it has also changed in the shop since the export: it is now ${current ?? 'not counted'}. Correct the stock cell, then clear the exportedStock cell.`,
    );
  }
  if (current === 0) warn(row, 'This is sold out in the shop, and the file restocks it.');
  return setStock(stock);
}

/** By title, and then by id, which tells of a renamed variant. */
function pairUp(offers: Offer[], variants: VariantRecord[]): Map<Offer, VariantRecord> {
  const pairs = new Map<Offer, VariantRecord>();
  const free = new Set(variants);
  const tests: ((offer: Offer, variant: VariantRecord) => boolean)[] = [
    (offer, { title }) => offer.title?.toLowerCase() === title.toLowerCase(),
    (offer, { id }) => offer.id === id,
    (offer, { title }) => offers.length === 1 && variants.length === 1 && (!offer.title || !title),
  ];
  for (const test of tests) {
    for (const offer of offers.filter((each) => !pairs.has(each))) {
      const variant = [...free].find((each) => test(offer, each));
      if (variant && free.delete(variant)) pairs.set(offer, variant);
    }
  }
  return pairs;
}

/** Every variant that the product will have. Those that the file leaves out stay as they are. */
export function variantChanges(
  { id, offers }: Listing,
  saved: ProductRecord | undefined,
  lastStatements: Map<string, string>,
  warn: Warn,
): VariantChange[] {
  if (!saved) return offers.map((offer) => newVariant(offer, warn));
  const pairs = pairUp(offers, saved.variants);
  const isFromThisShop = id === saved.id;

  const added = offers
    .filter((offer) => !pairs.has(offer))
    .map((offer) => {
      if (!offer.title)
        throw new Refusal(
          offer.row,
          'This product has several variants in the shop. Say which one this row is.',
        );
      if (
        isFromThisShop &&
        offer.id &&
        !saved.variants.some((variant) => variant.id === offer.id)
      ) {
        throw new Refusal(
          offer.row,
          'This variant has been removed since the export. Delete the row, or clear its variantId cell to add it again.',
        );
      }
      return newVariant(offer, warn);
    });

  const kept = saved.variants.flatMap((variant): VariantChange[] => {
    const offer = offers.find((each) => pairs.get(each) === variant);
    if (!offer) {
      // The stand-in of a product without options gives way to real ones.
      if (!variant.title) return [];
      if (offers[0])
        warn(
          offers[0].row,
          'The shop has variants of this product that the file lacks. They were left as they are.',
        );
      return [{ input: { _id: variant.id } }];
    }
    const { title, sku, price, listPrice, exported } = offer;
    const current = variant.stock === null ? null : fromStoredQuantity(variant.stock, saved.unit);
    // What another shop's stock once was says nothing about this one's.
    const own = isFromThisShop ? offer : { ...offer, exported: undefined };
    const stock = stockChange(own, current, lastStatements.get(variant.id), warn);
    const isNews =
      offer.stock !== undefined && !(isFromThisShop && offer.stock === exported?.stock);
    return [
      {
        input: { _id: variant.id, title, sku, price, listPrice, ...stock },
        statement: isNews ? stockStatement(own) : undefined,
      },
    ];
  });
  return [...kept, ...added];
}
