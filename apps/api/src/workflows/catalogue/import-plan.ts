import { MAX_EXTRA_IMAGES } from '@pallu/rules';
import { listAddOns } from '../../modules/catalogue/add-ons';
import {
  findSimilarCategory,
  planCategory,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import {
  changesFor,
  isRefusal,
  MAX_NEW_CATEGORIES,
  quoted,
  readCopies,
  readStockStatements,
  Refusal,
  type Group,
  type Listing,
  type Row,
} from '../../modules/catalogue/imports';
import {
  CODE_PATTERN,
  idsBySourceKey,
  planProduct,
  takenCodes,
  type CatalogContext,
  type ProductChanges,
  type ProductPlan,
  type ProductRecord,
} from '../../modules/catalogue/products';
import { indexById } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import type { ShopError } from '../../platform/errors';
import { planUpdate } from './save-products';

/** A product read from a file, with the warnings that count if it comes in. */
export interface Entry {
  rows: Group;
  listing: Listing;
  warnings: [Row, string][];
}

export interface Accepted extends Entry {
  saved: ProductRecord | undefined;
  plan: ProductPlan;
  statements: (string | undefined)[];
  addOnIds: string[] | undefined;
  extraImagesWanted: number;
}

export interface BatchPlan {
  accepted: Accepted[];
  refused: { rows: Group; reason: Refusal | ShopError }[];
  newCategories: CategoryRow[];
  /** Those that the shop had, and the new ones. */
  categories: CategoryRow[];
}

interface ImportInputs extends CatalogContext {
  keepAllPictures: boolean;
  /** What earlier batches of this file have claimed. */
  earlier: { categories: number; codes: Set<string> };
  /** Reads products for a preview, or locks them for an import. */
  fetchProducts(ids: string[]): Promise<ProductRecord[]>;
}

/** By the shop's own id, or by what the source called it. Never by name. */
async function findSaved(
  db: Reader,
  listings: Listing[],
  inputs: ImportInputs,
): Promise<(ProductRecord | undefined)[]> {
  const imported = await idsBySourceKey(
    db,
    listings.flatMap(({ sourceKey }) => sourceKey ?? []),
  );
  const products = indexById(
    await inputs.fetchProducts([...listings.flatMap(({ id }) => id ?? []), ...imported.values()]),
  );
  return listings.map(
    ({ id = '', sourceKey = '' }) =>
      products.get(id) ?? products.get(imported.get(sourceKey) ?? ''),
  );
}

/** Gives the changes the shop's spelling of each category, and plans those that it lacks. */
function fileUnder(changes: ProductChanges, categories: CategoryRow[]): CategoryRow[] {
  const all = [...categories];
  function resolve(name: string): string {
    const known = findSimilarCategory(all, name);
    if (!known) all.push(planCategory(all, name, ''));
    return known?.name ?? name;
  }
  changes.category &&= resolve(changes.category);
  changes.collections &&= changes.collections.map(resolve);
  return all;
}

function codeFor(
  { listing, rows: [row], warnings }: Entry,
  saved: ProductRecord | undefined,
  taken: Set<string>,
): string | undefined {
  const code = listing.code?.toUpperCase();
  if (!code || code === saved?.code) return undefined;
  if (saved)
    warnings.push([row, "A product's code never changes, since it may have been quoted in chats."]);
  else if (CODE_PATTERN.test(code) && !taken.has(code)) return code;
  else
    warnings.push([
      row,
      'The code is taken, or is not up to 20 letters, digits and hyphens, so the shop gave another.',
    ]);
  return undefined;
}

/** Decides what becomes of each entry, and writes nothing: the preview and the import share it. */
export async function planBatch(
  db: Reader,
  entries: Entry[],
  inputs: ImportInputs,
): Promise<BatchPlan> {
  const { apiUrl, earlier } = inputs;
  const listings = entries.map(({ listing }) => listing);
  const matches = await findSaved(db, listings, inputs);
  const existing = matches.filter((saved) => saved !== undefined);
  const known = {
    maxExtraImages: inputs.keepAllPictures ? MAX_EXTRA_IMAGES : inputs.maxExtraImages,
    stockStatements: await readStockStatements(
      db,
      existing.flatMap(({ variants }) => variants.map(({ id }) => id)),
    ),
    copyOf: await readCopies(
      db,
      existing.map(({ id }) => id),
    ),
  };
  const addOns = await listAddOns(db);
  const codes = listings.flatMap(({ code }) => code?.toUpperCase() ?? []);
  const taken = new Set([
    ...(await takenCodes(db, codes)),
    ...codes.filter((code) => earlier.codes.has(code)),
  ]);
  const batch: BatchPlan = {
    accepted: [],
    refused: [],
    newCategories: [],
    categories: inputs.categories,
  };

  async function accept(read: Entry, saved: ProductRecord | undefined): Promise<Accepted> {
    const entry = { ...read, warnings: [...read.warnings] };
    const {
      listing,
      rows: [row],
      warnings,
    } = entry;
    const twin = saved && batch.accepted.find((each) => each.saved === saved);
    if (twin) throw new Refusal(row, `Row ${twin.rows[0].number} is the same product.`);
    const { changes, ...outcome } = changesFor(row, listing, saved, known, (...warning) =>
      warnings.push(warning),
    );
    const categories = fileUnder(changes, batch.categories);
    if (earlier.categories + categories.length - inputs.categories.length > MAX_NEW_CATEGORIES) {
      throw new Refusal(
        row,
        `One file can add at most ${MAX_NEW_CATEGORIES} categories. Is the right column chosen for them?`,
      );
    }
    const context = { apiUrl, categories, maxExtraImages: known.maxExtraImages };
    const plan = saved
      ? (await planUpdate(db, context, saved, changes)).plan
      : planProduct(changes, context);
    const code = codeFor(entry, saved, taken);
    const addOnIds = listing.addOns?.flatMap((name) => {
      const addOn = addOns.find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (!addOn)
        warnings.push([
          row,
          `There is no add-on called ${quoted(name)}. Define it, then import the file again.`,
        ]);
      return addOn?.id ?? [];
    });
    if (code) taken.add(code);
    batch.categories = categories;
    return {
      ...entry,
      ...outcome,
      saved,
      addOnIds,
      plan: { ...plan, code, sourceKey: listing.sourceKey },
    };
  }

  for (const [index, entry] of entries.entries()) {
    try {
      batch.accepted.push(await accept(entry, matches[index]));
    } catch (reason) {
      if (!isRefusal(reason)) throw reason;
      batch.refused.push({ rows: entry.rows, reason });
    }
  }
  return { ...batch, newCategories: batch.categories.slice(inputs.categories.length) };
}
