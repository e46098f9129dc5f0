import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { attachAddOns } from '../../modules/catalogue/add-ons';
import {
  insertCategories,
  listCategories,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import { coloursOfPictures } from '../../modules/catalogue/colours';
import {
  isRefusal,
  openProductFile,
  Refusal,
  requestCopies,
  saveStockStatements,
  type Group,
  type ImportOptions,
  type Mapping,
  type ProductFile,
  type ProductImport,
} from '../../modules/catalogue/imports';
import { lockProducts, readProducts } from '../../modules/catalogue/products';
import { changeSettings, readSettings } from '../../modules/site/settings';
import { chunks } from '../../platform/collections';
import { fromJson, type Tx } from '../../platform/db';
import { planBatch, type Accepted, type BatchPlan, type Entry } from './import-plan';
import { createProducts, openEditor, updateProducts, type Editor } from './save-products';

/** Products to a transaction. Between two, the shop answers whoever is waiting. */
const BATCH = 100;
const STOPPED =
  'The import was cut short before this row. Download the refused rows and send them again.';

interface Request extends ImportOptions {
  actorId: string;
  mapping: Mapping | undefined;
}

/** What the batches so far have come to. */
interface Progress {
  products: ProductImport['products'];
  newCategories: CategoryRow[];
  codes: Set<string>;
  extraImagesNeeded: number;
}

function readEntries(file: ProductFile, groups: Group[]): Entry[] {
  return groups.flatMap((rows) => {
    const warnings: Entry['warnings'] = [];
    try {
      return { rows, warnings, listing: file.read(rows, (...warning) => warnings.push(warning)) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      file.report.refuse(rows, error);
      return [];
    }
  });
}

function picturesOf({ plan: { columns } }: Accepted): string[] {
  return [...new Set([columns.image, ...fromJson(columns.extraImages)])];
}

async function writeBatch(
  tx: Tx,
  editor: Editor,
  { accepted, newCategories }: BatchPlan,
  request: Request,
): Promise<void> {
  await insertCategories(tx, newCategories);
  await createProducts(
    tx,
    editor,
    accepted.flatMap(({ saved, plan }) => (saved ? [] : plan)),
  );
  await updateProducts(
    tx,
    editor,
    accepted.flatMap(({ saved, plan }) => (saved ? { saved, plan } : [])),
  );
  await attachAddOns(
    tx,
    new Map(accepted.flatMap(({ plan, addOnIds }) => (addOnIds ? [[plan.id, addOnIds]] : []))),
  );
  await saveStockStatements(
    tx,
    accepted.flatMap(({ plan, statements }) =>
      plan.variants.flatMap(({ after }, index) =>
        statements[index] ? { variantId: after.id, statement: statements[index] } : [],
      ),
    ),
  );
  const maxExtraImages = Math.max(
    ...accepted.map(({ plan }) => fromJson(plan.columns.extraImages).length),
  );
  if (request.keepAllPictures && maxExtraImages > editor.maxExtraImages)
    await changeSettings(tx, { catalog: { maxExtraImages } });
  if (request.copyPictures) {
    const links = accepted.flatMap((each) =>
      picturesOf(each).map((link) => ({ productId: each.plan.id, link })),
    );
    const hosted = await coloursOfPictures(
      tx,
      links.map(({ link }) => link),
    );
    await requestCopies(
      tx,
      links.filter(({ link }) => /^https?:/i.test(link) && !hosted.has(link)),
    );
  }
}

async function runBatch(
  { db, config: { apiUrl } }: Shop,
  entries: Entry[],
  request: Request,
  progress: Progress,
): Promise<BatchPlan> {
  const shared = {
    keepAllPictures: request.keepAllPictures ?? false,
    earlier: { categories: progress.newCategories.length, codes: progress.codes },
  };
  if (request.dryRun) {
    const categories = [...(await listCategories(db)), ...progress.newCategories];
    const { maxExtraImages } = (await readSettings(db)).catalog;
    return planBatch(db, entries, {
      ...shared,
      apiUrl,
      categories,
      maxExtraImages,
      fetchProducts: (ids) => readProducts(db, ids),
    });
  }
  return db.transact(async (tx) => {
    const editor = await openEditor(tx, apiUrl, request.actorId, 'import');
    const batch = await planBatch(tx, entries, {
      ...shared,
      ...editor,
      fetchProducts: (ids) => lockProducts(tx, ids),
    });
    await writeBatch(tx, editor, batch, request);
    return batch;
  });
}

function record(
  { report }: ProductFile,
  batch: BatchPlan,
  progress: Progress,
  namesInShop: Set<string>,
): void {
  for (const { rows, reason } of batch.refused) report.refuse(rows, reason);
  progress.newCategories.push(...batch.newCategories);
  for (const {
    rows: [row],
    saved,
    plan,
    warnings,
    extraImagesWanted,
  } of batch.accepted) {
    const { name, categoryId, status } = plan.columns;
    for (const warning of warnings) report.warn(...warning);
    if (!saved && namesInShop.has(name.toLowerCase())) {
      report.warn(
        row,
        'The shop already has a product of this name. Rows are matched by id and never by name, so this is a second one.',
      );
    }
    if (plan.code) progress.codes.add(plan.code);
    progress.extraImagesNeeded = Math.max(progress.extraImagesNeeded, extraImagesWanted);
    progress.products.push({
      row: row.number,
      action: saved ? 'update' : 'create',
      name,
      category: batch.categories.find(({ id }) => id === categoryId)?.name ?? '',
      price: toRupees(Math.min(...plan.variants.map(({ after }) => after.price))),
      variants: plan.variants.length,
      draft: status === 'draft',
    });
  }
}

/** Imports a file, or with `dryRun` says what importing it would do. No product is left half made. */
export async function importProducts(
  shop: Shop,
  content: Buffer,
  request: Request,
): Promise<ProductImport> {
  const file = await openProductFile(content, shop.clock.now(), request.mapping);
  await shop.shelf.refresh();
  const namesInShop = new Set(
    shop.shelf.list('all', 'newest').map(({ name }) => name.toLowerCase()),
  );
  const progress: Progress = {
    products: [],
    newCategories: [],
    codes: new Set(),
    extraImagesNeeded: 0,
  };
  let stopped = false;
  let done = 0;

  for (const groups of chunks(file.groups, BATCH)) {
    await yieldToRequests();
    const entries = readEntries(file, groups);
    try {
      if (!stopped)
        record(file, await runBatch(shop, entries, request, progress), progress, namesInShop);
    } catch (error) {
      if (request.dryRun || progress.products.length === 0) throw error;
      // Some products are in by now. Saying which are not lets the rest follow without doubles.
      shop.log.error({ err: error }, 'An import was cut short');
      stopped = true;
    }
    if (stopped)
      for (const { rows } of entries) file.report.refuse(rows, new Refusal(rows[0], STOPPED));
    // Batch by batch, so that no shopper's request has the whole file to catch up with.
    else await shop.shelf.refresh().catch(() => undefined);
    done += groups.length;
    if (!request.dryRun)
      shop.realtime.tellStaff('importProgress', {
        userId: request.actorId,
        done,
        total: file.groups.length,
      });
  }

  const { products, newCategories, extraImagesNeeded } = progress;
  const created = products.filter(({ action }) => action === 'create').length;
  return {
    created,
    updated: products.length - created,
    ...file.report.findings(),
    format: file.name,
    columns: file.columns,
    mapping: file.mapping,
    products,
    newCategories: newCategories.map(({ name }) => name),
    extraImagesNeeded: extraImagesNeeded || null,
  };
}
