import { msg } from '@pallu/messages';
import { fromStoredQuantity, MAX_EXTRA_IMAGES, toStoredQuantity } from '@pallu/rules';
import { listAddOns } from '../../modules/catalogue/add-ons';
import {
  findSimilarCategory,
  planCategory,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import {
  CODE_PATTERN,
  isNewSku,
  planProduct,
  readSkuOwners,
  takenCodes,
  type CatalogContext,
  type ProductChanges,
  type ProductPlan,
  type ProductRecord,
  type VariantRecord,
} from '../../modules/catalogue/products';
import {
  changesFor,
  findCandidates,
  indexSourceHashes,
  MAX_NEW_CATEGORIES,
  quoted,
  readCopies,
  readShelves,
  readSourceHashes,
  Refusal,
  refuse,
  TOO_FEW,
  toSourceHashesRow,
  warnInto,
  type Entry,
  type Format,
  type Listing,
  type Outcome,
  type SourceHashesRow,
  type Warn,
} from '../../modules/imports/products';
import type { StockedProduct } from '../../modules/orders';
import { indexById } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import type { Row } from '../../platform/sheets';
import { planUpdate } from '../catalogue/save-products';

interface Match extends Entry<Listing> {
  saved: ProductRecord | undefined;
  /** A SKU or code of it that several products have. */
  shared: string | undefined;
}

export interface Accepted extends Match {
  plan: ProductPlan;
  sourceHashes: SourceHashesRow[];
  addOnIds: string[] | undefined;
  extraImagesWanted: number;
  /** The variants whose count in the file stands. */
  counts: { variant: VariantRecord; product: StockedProduct }[];
}

export interface BatchPlan {
  accepted: Accepted[];
  newCategories: CategoryRow[];
  /** Those that the shop had, and the new ones. */
  categories: CategoryRow[];
  /** As they were, of the products that the shop had. */
  sourceHashes: SourceHashesRow[];
}

/** In a preview: products as earlier files would have left them, by id, and new ones by source key too. */
export type Foreseen = Map<string, { record: ProductRecord; sourceHashes: SourceHashesRow[] }>;

interface ImportInputs extends CatalogContext {
  format: Format;
  keepAllPictures: boolean;
  /** What earlier batches of this file have claimed. */
  earlier: { categories: number; codes: Set<string>; skus: Set<string> };
  foreseen?: Foreseen;
  /** The time that the file's counts are true of. */
  previewedAt: number;
  /** Reads products for a preview, or locks them for an import. */
  fetchProducts(ids: string[]): Promise<ProductRecord[]>;
}

/** Rows that find one product by its variants' SKUs speak only of those variants, and become one entry. */
async function findSaved(
  db: Reader,
  entries: Entry<Listing>[],
  inputs: ImportInputs,
): Promise<Match[]> {
  const candidates = await findCandidates(
    db,
    entries.map(({ item }) => item),
  );
  const products = indexById(await inputs.fetchProducts(candidates.flatMap(({ ids }) => ids)));
  const matches: Match[] = [];
  for (const [index, entry] of entries.entries()) {
    const { item } = entry;
    const [found] = candidates[index]?.ids.flatMap((id) => products.get(id) ?? []) ?? [];
    const saved = inputs.foreseen?.get(found?.id ?? item.sourceKey ?? '')?.record ?? found;
    const isPart =
      saved && saved.variants.length > 1 && item.references && item.offers.length === 1;
    const other = isPart && matches.find((each) => each.saved === saved && each.item.references);
    if (other) {
      other.rows = [...other.rows, ...entry.rows];
      other.warnings.push(...entry.warnings);
      other.item.offers.push(...item.offers);
    } else {
      const part = isPart && { fields: {}, ifUnknown: msg('This product has been deleted.') };
      matches.push({
        ...entry,
        item: { ...item, ...part },
        saved,
        shared: candidates[index]?.shared,
      });
    }
  }
  return matches;
}

/** Gives the changes the shop's spelling of each category, and plans those that it lacks. */
function fileUnder(
  changes: ProductChanges,
  categories: CategoryRow[],
  { categoryParents }: Format,
): CategoryRow[] {
  const all = [...categories];
  function resolve(written: string): string {
    const parent = categoryParents?.get(written.toLowerCase()) ?? null;
    const apart = `${written} (${parent ?? ''})`;
    const theirs = findSimilarCategory(all, written)?.importedUnder;
    const isNamesake =
      parent &&
      ((theirs && theirs.toLowerCase() !== parent.toLowerCase()) ||
        findSimilarCategory(all, apart));
    const name = isNamesake ? apart : written;
    const known = findSimilarCategory(all, name);
    if (!known) all.push({ ...planCategory(all, name, ''), importedUnder: parent });
    return known?.name ?? name;
  }
  changes.category &&= resolve(changes.category);
  changes.collections &&= changes.collections.map(resolve);
  return all;
}

function codeFor(
  row: Row,
  { item, saved }: Match,
  taken: Set<string>,
  warn: Warn,
): string | undefined {
  const code = item.code?.toUpperCase();
  if (!code || code === saved?.code) return undefined;
  if (saved)
    warn(row, msg("A product's code never changes, since it may have been quoted in chats."));
  else if (CODE_PATTERN.test(code) && !taken.has(code)) return code;
  else
    warn(
      row,
      msg(
        'The code is taken, or is not up to 20 letters, digits and hyphens, so the shop gave another.',
      ),
    );
  return undefined;
}

/** Other shops let products share a SKU, so the product comes in without it. */
function leaveOutTakenSkus(
  { changes, variants }: ReturnType<typeof changesFor>,
  { item, saved, rows, warnings }: Match,
  isTaken: (sku: string) => boolean,
): void {
  for (const [index, variant] of changes.variants?.entries() ?? []) {
    const { sku } = variant;
    if (!sku || !isTaken(sku) || !isNewSku(sku, saved)) continue;
    delete variant.sku;
    delete variants[index]?.hashes?.sku;
    warnInto(warnings)(
      item.offers.find((offer) => offer.sku === sku)?.row ?? rows[0],
      msg(
        'Another product has this SKU, so it was left out. Check that they are not the same piece.',
      ),
      'guess',
    );
  }
}

/** Decides what becomes of each entry, and writes nothing: the preview and the import share it. */
export async function planBatch(
  db: Reader,
  entries: Entry<Listing>[],
  inputs: ImportInputs,
  outcome: Outcome,
): Promise<BatchPlan> {
  const { apiUrl, earlier, format } = inputs;
  const matches = await findSaved(db, entries, inputs);
  const existing = matches.flatMap(({ saved }) => saved ?? []);
  const sourceHashes = await readSourceHashes(
    db,
    existing.flatMap(({ id, variants }) => [id, ...variants.map((variant) => variant.id)]),
  );
  const foreseen = existing.flatMap(({ id }) => inputs.foreseen?.get(id)?.sourceHashes ?? []);
  const listedSkus = matches.flatMap(({ item }) => item.offers.flatMap(({ sku }) => sku ?? []));
  const known = {
    maxExtraImages: inputs.keepAllPictures ? MAX_EXTRA_IMAGES : inputs.maxExtraImages,
    sourceHashes: indexSourceHashes([...sourceHashes, ...foreseen], format.name),
    shelves: await readShelves(db, existing, inputs.previewedAt, listedSkus),
    inDoubt: Boolean(format.doubts?.length),
    copyOf: await readCopies(
      db,
      existing.map(({ id }) => id),
    ),
  };
  const addOns = await listAddOns(db);
  const codes = matches.flatMap(({ item }) => item.code?.toUpperCase() ?? []);
  const taken = new Set([
    ...(await takenCodes(db, codes)),
    ...codes.filter((code) => earlier.codes.has(code)),
  ]);
  const skus = new Set((await readSkuOwners(db, listedSkus)).map(({ sku }) => sku));
  const accepted: Accepted[] = [];
  let { categories } = inputs;

  async function accept(match: Match): Promise<Accepted> {
    const {
      item: listing,
      saved,
      rows: [row],
    } = match;
    const warn = warnInto(match.warnings);
    const twin = saved && accepted.find((each) => each.saved === saved);
    if (twin)
      throw new Refusal(row, msg('Row {row} is the same product.', { row: twin.rows[0].number }));
    if (!saved && match.shared)
      throw new Refusal(
        row,
        msg('Several products in the shop have the SKU or code {shared}. Give each its own SKU.', {
          shared: quoted(match.shared),
        }),
      );
    const listed = changesFor(row, listing, saved, known, warn);
    leaveOutTakenSkus(listed, match, (sku) => skus.has(sku) || earlier.skus.has(sku));
    const { changes } = listed;
    const withOwn = fileUnder(changes, categories, format);
    if (earlier.categories + withOwn.length - inputs.categories.length > MAX_NEW_CATEGORIES) {
      throw new Refusal(
        row,
        msg(
          'One file can add at most {maxNewCategories} categories. Is the right column chosen for them?',
          { maxNewCategories: MAX_NEW_CATEGORIES },
        ),
      );
    }
    const context = { apiUrl, categories: withOwn, maxExtraImages: known.maxExtraImages };
    const plan = saved
      ? (await planUpdate(db, context, saved, changes)).plan
      : planProduct(changes, context);
    const variants = plan.variants.map(({ after }) => after);
    const product = { id: plan.id, unit: plan.columns.unit, variants };
    const counts: Accepted['counts'] = [];
    for (const [index, { before, after }] of plan.variants.entries()) {
      const { shortfall = after.shortfall, isCounted } = listed.variants[index] ?? {};
      after.shortfall = shortfall;
      if (!isCounted || after.stock === null) continue;
      counts.push({ variant: after, product });
      if (before) continue;
      // A new variant may have the SKU of a former one, whose pieces are ordered or at a stall.
      const left = known
        .shelves(after, product)
        .after(fromStoredQuantity(after.stock, product.unit));
      after.stock = toStoredQuantity(left.stock, product.unit);
      after.shortfall = left.shortfall;
      if (left.shortfall > 0) warn(row, TOO_FEW, 'guess');
    }
    const code = codeFor(row, match, taken, warn);
    const addOnIds = listed.addOns?.flatMap((name) => {
      const addOn = addOns.find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (addOn) return addOn.id;
      warn(
        row,
        msg('There is no add-on called {name}. Add it, then import the file again.', {
          name: quoted(name),
        }),
      );
      delete listed.hashes.addOns;
      return [];
    });
    if (code) taken.add(code);
    for (const { after } of plan.variants) skus.add(after.sku);
    categories = withOwn;
    const ofVariants = plan.variants.flatMap(({ after }, index) => {
      const hashes = listed.variants[index]?.hashes;
      return hashes ? toSourceHashesRow(after.id, format.name, hashes) : [];
    });
    return {
      ...match,
      addOnIds,
      counts,
      extraImagesWanted: listed.extraImagesWanted,
      sourceHashes: [toSourceHashesRow(plan.id, format.name, listed.hashes), ...ofVariants],
      plan: { ...plan, code, sourceKey: listing.sourceKey },
    };
  }

  for (const match of matches) {
    try {
      accepted.push(await accept(match));
    } catch (reason) {
      refuse(outcome, match.rows, reason);
    }
  }
  const newCategories = categories.slice(inputs.categories.length);
  return { accepted, categories, newCategories, sourceHashes };
}
