import { msg, type Phrase, together } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import { groupBy } from '../../../platform/collections';
import type { ProductRecord, VariantInput, VariantRecord } from '../../catalogue/products';
import { quoted, Refusal, type Listing, type ListedVariant, type Warn } from './reading';
import type { Shelf, Shelves } from './shelf-count';
import { newsAmong, printOf, type SourceHashes, type SourceHashesIndex } from './source-hashes';

export interface VariantChange {
  input: VariantInput;
  /** To remember once it is written. */
  hashes?: SourceHashes;
  /** If the file's count is taken: how much more is ordered than it found. */
  shortfall?: number;
  /** Whether the file's count stands, even if it changes nothing. */
  isCounted?: boolean;
}

export const TOO_FEW = msg(
  'More of this is ordered than the file has on the shelf. Check its orders.',
);

function setStock(stock: number | null): VariantInput {
  return { stock, stockCounted: stock !== null };
}

function valuesOf({
  title,
  sku,
  barcode,
  price,
  listPrice,
  cost,
  weight,
}: ListedVariant): VariantInput {
  return { title, sku, barcode, price, listPrice, cost, weight };
}

function stockAsGiven({ stock, exported }: ListedVariant): unknown[] {
  return [stock ?? null, exported?.mark ?? null];
}

function newVariant(offer: ListedVariant, warn: Warn): VariantChange {
  const { row, id, price = offer.ifNew?.price, stock = offer.ifNew?.stock, exported } = offer;
  if (price === undefined) throw new Refusal(row, msg('The price is missing.'));
  if (stock === undefined)
    warn(
      row,
      msg('The file has no stock column, so this stock is not counted and never sells out.'),
      'guess',
    );
  const past = { last: { id }, asExported: undefined, mark: exported?.mark };
  const { hashes } = newsAmong(valuesOf(offer), past);
  if (offer.stock !== undefined) hashes.stock = stockAsGiven({ ...offer, exported: undefined });
  const { options } = offer;
  return {
    input: { ...valuesOf(offer), options, price, ...setStock(stock ?? null) },
    hashes,
    isCounted: true,
  };
}

/** A figure that the seller has not touched must never put a sold piece back on sale. */
function stockChange(
  offer: ListedVariant,
  { expected, ordered, ...shelf }: Shelf,
  said: SourceHashes[],
  warn: Warn,
): VariantChange {
  const { row, stock, exported } = offer;
  const keep = (why?: Phrase): VariantChange => {
    if (why) warn(row, why);
    return { input: {} };
  };
  if (stock === undefined) return keep();
  if (shelf.isRecounted)
    return keep(
      msg(
        'The stock was changed in the shop after this file was previewed, so that figure was kept.',
      ),
    );
  if (stock === expected) return { ...keep(), isCounted: true };
  const given = JSON.stringify(stockAsGiven(offer));
  if (stock === exported?.stock || said.some((each) => JSON.stringify(each.stock) === given))
    return keep(
      msg(
        "The stock has moved in the shop while the file's figure has not, so the shop's figure was kept.",
      ),
    );
  if (exported && exported.stock !== expected) {
    throw new Refusal(
      row,
      together([
        expected === null
          ? msg(
              'You changed the stock, but it has also changed in the shop since the export: it is now not counted.',
            )
          : msg(
              'You changed the stock, but it has also changed in the shop since the export: it is now {stock}.',
              { stock: expected },
            ),
        msg('Correct the stock cell, then clear the exportedStock cell.'),
      ]),
    );
  }
  const isSoldOut = expected !== null && expected <= ordered;
  if (isSoldOut && ordered > 0 && stock === null)
    return keep(msg('All of this is ordered and not yet sent, so it stays sold out.'));
  const counted = stock === null ? { stock, shortfall: 0 } : shelf.after(stock);
  if (counted.shortfall > 0) warn(row, TOO_FEW, 'guess');
  else if (isSoldOut && shelf.wasEverStocked && counted.stock !== 0)
    warn(row, msg('This is sold out in the shop, and the file restocks it.'), 'guess');
  if (stock !== null && ordered > 0)
    warn(
      row,
      msg('Some of this is ordered and not yet sent, so that much was taken off its stock.'),
    );
  return { input: setStock(counted.stock), shortfall: counted.shortfall, isCounted: true };
}

type KeyOf<Item> = (item: Item) => unknown;

/** By id, SKU and title in turn, so that a variant which was renamed on either side stays one. */
function pairUp(
  offers: ListedVariant[],
  { variants }: ProductRecord,
  sourceHashes: SourceHashesIndex,
  isFromThisShop: boolean,
): Map<VariantRecord, ListedVariant> {
  const said = (variant: VariantRecord, field: string): unknown =>
    (sourceHashes.last(variant.id) ?? sourceHashes.fromAnySource(variant.id)[0])?.[field];
  const idOf: KeyOf<VariantRecord> = ({ id }) => (isFromThisShop ? id : sourceHashes.last(id)?.id);
  const titleOf: KeyOf<ListedVariant | VariantRecord> = ({ title }) => title?.toLowerCase();
  const isAlone = offers.length === 1 && variants.length === 1;
  const keys: [KeyOf<ListedVariant>, KeyOf<VariantRecord>][] = [
    [({ id }) => id, idOf],
    // A row of an export that was copied to make a new size keeps its SKU.
    [({ sku }) => (!isFromThisShop && sku) || undefined, ({ sku }) => sku],
    [({ title }) => title && printOf(title), (variant) => said(variant, 'title')],
    [titleOf, titleOf],
    [() => isAlone || undefined, ({ title }) => !title || !offers[0]?.title],
  ];
  const pairs = new Map<VariantRecord, ListedVariant>();
  const paired = new Set<ListedVariant>();
  for (const [ofOffer, ofVariant] of keys) {
    const free = groupBy(
      variants.filter((each) => !pairs.has(each)),
      ofVariant,
    );
    for (const [key, alike] of groupBy(
      offers.filter((each) => !paired.has(each)),
      ofOffer,
    )) {
      const [[offer], [variant, other]] = [alike, free.get(key) ?? []];
      // A key that several share tells nothing.
      if (key === undefined || !offer || !variant || other || alike.length > 1) continue;
      pairs.set(variant, offer);
      paired.add(offer);
    }
  }
  return pairs;
}

function changedVariant(
  offer: ListedVariant,
  variant: VariantRecord,
  { saved, listing, sourceHashes, shelves }: Match,
  warn: Warn,
): VariantChange {
  const isFromThisShop = listing.id === saved.id;
  const last = sourceHashes.last(variant.id);
  const { news, hashes } = newsAmong(
    { ...valuesOf(offer), ...(listing.ifUnknown && { sku: undefined }) },
    { last, asExported: isFromThisShop ? offer.asExported : undefined, mark: offer.exported?.mark },
  );
  // A list that only updates names a variant in order to find it.
  if (listing.ifUnknown) delete news.title;
  else if ((news.title ?? variant.title) === offer.title) news.options = offer.options;
  // A source that has been read before takes away only a weight that it spoke of then.
  if (news.weight === null && !isFromThisShop && last && !last.weight) delete news.weight;
  if (
    offer.price !== undefined &&
    news.price === undefined &&
    toPaise(offer.price) !== variant.price
  )
    warn(
      offer.row,
      msg("The price has changed in the shop while the file's has not, so the shop's was kept."),
    );
  if (offer.listPrice && toPaise(offer.listPrice) === variant.listPrice)
    news.listPrice = offer.listPrice;

  // What another shop's stock once was says nothing about this one's.
  const own = isFromThisShop ? offer : { ...offer, exported: undefined };
  const said = last?.stock ? [last] : sourceHashes.fromAnySource(variant.id);
  const withSku = { ...variant, sku: news.sku ?? variant.sku };
  const variants = saved.variants.map((each) => (each === variant ? withSku : each));
  const { input, ...count } = stockChange(
    own,
    shelves(withSku, { ...saved, variants }),
    said,
    warn,
  );
  if (offer.stock !== undefined && offer.stock !== own.exported?.stock)
    hashes.stock = stockAsGiven(own);
  return {
    input: { _id: variant.id, ...news, ...input },
    ...count,
    hashes: { ...hashes, id: offer.id },
  };
}

export interface Known {
  sourceHashes: SourceHashesIndex;
  /** As they were when the file was previewed. */
  shelves: Shelves;
}

interface Match extends Known {
  listing: Listing;
  saved: ProductRecord;
}

function addedVariant(
  offer: ListedVariant,
  lacking: VariantRecord[],
  match: Match,
  warn: Warn,
): VariantChange[] {
  const { listing, saved, sourceHashes, shelves } = match;
  const { row, id, title } = offer;
  if (!title)
    throw new Refusal(
      row,
      msg('This product has several variants in the shop. Say which one this row is.'),
    );
  if (listing.ifUnknown) {
    warn(
      row,
      msg('The shop has no variant {title} of this product, so the row was skipped.', {
        title: quoted(title),
      }),
    );
    return [];
  }
  if (listing.id === saved.id && id && !saved.variants.some((variant) => variant.id === id)) {
    throw new Refusal(
      row,
      msg(
        'This variant has been removed since the export. Delete the row, or clear its variantId cell to add it again.',
      ),
    );
  }
  const added = newVariant(offer, warn);
  // In an export, a renamed row whose id is lost or doubled looks like a copied one.
  const hasIds = listing.offers.some((each) => each.id);
  const mayHaveBeen = (each: VariantRecord): boolean =>
    listing.id === saved.id
      ? each.id === id ||
        (!hasIds && each.sku !== '' && each.sku === offer.sku) ||
        shelves(each, saved).ordered > 0
      : !id && !each.sku && sourceHashes.last(each.id) !== undefined;
  const mayBeRenamed = lacking.some((each) => each.title && mayHaveBeen(each));
  if (!mayBeRenamed) return [added];
  warn(
    row,
    msg('This variant may be an old one under a new name, so it came in with no stock.'),
    'guess',
  );
  return [{ ...added, input: { ...added.input, ...setStock(0) }, isCounted: false }];
}

/** Every variant that the product will have. Those that the file leaves out stay as they are. */
export function variantChanges(
  listing: Listing,
  saved: ProductRecord | undefined,
  { sourceHashes, shelves }: Known,
  warn: Warn,
): VariantChange[] {
  const { offers } = listing;
  if (!saved) return offers.map((offer) => newVariant(offer, warn));
  const match = { listing, saved, sourceHashes, shelves };
  const pairs = pairUp(offers, saved, sourceHashes, listing.id === saved.id);
  const paired = new Set(pairs.values());
  const lacking = saved.variants.filter((variant) => !pairs.has(variant));
  const removed = new Set(sourceHashes.last(saved.id)?.titles as string[] | undefined);
  const added = offers
    // One that the source gave before, and the shop lacks, is one that the seller has removed.
    .filter(
      (offer) => !paired.has(offer) && !removed.has(printOf(offer.title, offer.exported?.mark)),
    )
    .flatMap((offer) => addedVariant(offer, lacking, match, warn));

  const kept = saved.variants.flatMap((variant): VariantChange[] => {
    const offer = pairs.get(variant);
    if (offer) return [changedVariant(offer, variant, match, warn)];
    // The stand-in of a product without options gives way to real ones.
    if (!variant.title && added.length > 0) return [];
    if (offers[0] && !listing.ifUnknown)
      warn(
        offers[0].row,
        msg(
          'The shop has variants of this product that the file lacks. They were left as they are.',
        ),
      );
    return [{ input: { _id: variant.id } }];
  });
  return [...kept, ...added];
}
