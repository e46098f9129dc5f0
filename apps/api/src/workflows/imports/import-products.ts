import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import { attachAddOns } from '../../modules/catalogue/add-ons';
import {
  insertCategories,
  listCategories,
  type CategoryRow,
} from '../../modules/catalogue/categories';
import { coloursOfPictures } from '../../modules/catalogue/colours';
import { lockProducts, readProducts } from '../../modules/catalogue/products';
import type { ImportJobChoices } from '../../modules/imports/jobs';
import {
  emptyOutcome,
  forgetSourceHashes,
  MAX_PRODUCTS,
  readEntries,
  requestCopies,
  saveSourceHashes,
  type Format,
} from '../../modules/imports/products';
import { holdCountedPieces, recordCount } from '../../modules/orders';
import { changeSettings, readSettings } from '../../modules/site/settings';
import { fromJson, type Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';
import type { Table } from '../../platform/sheets';
import {
  createProducts,
  openEditor,
  updateProducts,
  type Editor,
} from '../catalogue/save-products';
import { isUnchanged, tellOutcome } from './import-outcome';
import { planBatch, type Accepted, type BatchPlan, type Foreseen } from './import-plan';
import type { Importer } from './importer';
import { journalProducts, reclaimSlugs } from './undo-products';

export interface ImportRequest extends ImportJobChoices {
  actorId: string;
  previewedAt: number;
  /** What the files before this one would have made. Only a preview of several files has it. */
  rehearsal?: { categories: CategoryRow[]; products: Foreseen };
}

async function copyPictures(tx: Tx, accepted: Accepted[]): Promise<void> {
  const links = accepted.flatMap(({ plan: { id, columns } }) =>
    [...new Set([columns.image, ...fromJson(columns.extraImages)])].map((link) => ({
      productId: id,
      link,
    })),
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

async function writeBatch(
  tx: Tx,
  editor: Editor,
  { accepted, newCategories }: BatchPlan,
  request: ImportRequest,
): Promise<void> {
  const changed = accepted.filter((each) => !isUnchanged(each));
  await insertCategories(tx, newCategories);
  await createProducts(
    tx,
    editor,
    changed.flatMap(({ saved, plan }) => (saved ? [] : plan)),
  );
  await updateProducts(
    tx,
    editor,
    changed.flatMap(({ saved, plan }) => (saved ? { saved, plan } : [])),
  );
  const counted = accepted.filter(
    ({ saved, item }) => saved && item.offers.some(({ stock }) => typeof stock === 'number'),
  );
  await holdCountedPieces(
    tx,
    counted.flatMap(({ plan }) =>
      plan.variants.flatMap(({ after }) => (after.stock === null ? [] : after)),
    ),
  );
  await recordCount(
    tx,
    accepted.flatMap(({ counts }) => counts),
    request.previewedAt,
  );
  await attachAddOns(
    tx,
    new Map(changed.flatMap(({ plan, addOnIds }) => (addOnIds ? [[plan.id, addOnIds]] : []))),
  );
  await forgetSourceHashes(
    tx,
    changed.flatMap(({ saved }) => (saved?.status === 'archived' ? saved.id : [])),
  );
  await saveSourceHashes(
    tx,
    accepted.flatMap(({ sourceHashes }) => sourceHashes),
  );
  const maxExtraImages = Math.max(
    ...accepted.map(({ plan }) => fromJson(plan.columns.extraImages).length),
  );
  if (request.keepAllPictures && maxExtraImages > editor.maxExtraImages)
    await changeSettings(tx, { catalog: { maxExtraImages } });
  if (request.copyPictures) await copyPictures(tx, accepted);
}

function foresee(foreseen: Foreseen, { saved, plan, sourceHashes }: Accepted): void {
  const { id, columns, sourceKey = null, variants } = plan;
  const record = {
    ...(saved ?? { id, sourceKey, slug: '', code: '', createdAt: 0, updatedAt: 0 }),
    ...columns,
    variants: variants.map(({ after }) => after),
  };
  const product = {
    record,
    sourceHashes: [...(foreseen.get(id)?.sourceHashes ?? []), ...sourceHashes],
  };
  foreseen.set(id, product);
  if (record.sourceKey) foreseen.set(record.sourceKey, product);
}

/** For products and for their inventory. No product is left half made. */
export async function productImporter(
  { db, shelf, config: { apiUrl } }: Shop,
  table: Table,
  format: Format,
  request: ImportRequest,
): Promise<Importer> {
  if (format.groups.length > MAX_PRODUCTS) {
    const most = MAX_PRODUCTS.toLocaleString('en-IN');
    throw invalid(
      'file',
      msg('This file has more than {most} products. Split it into smaller files.', { most }),
    );
  }
  await shelf.refresh();
  const namesInShop = new Set(shelf.list('all', 'newest').map(({ name }) => name.toLowerCase()));
  const { rehearsal, keepAllPictures = false, previewedAt } = request;
  const plannedCategories = rehearsal?.categories ?? [];
  const earlier = { categories: 0, codes: new Set<string>(), skus: new Set<string>() };
  const shared = { format, keepAllPictures, earlier, apiUrl, previewedAt };
  const { name, groups: all, read, ...about } = format;

  return {
    about: { ...about, format: name, kind: name === 'inventory' ? name : 'products' },
    groups: all,

    async preview(groups) {
      const outcome = emptyOutcome();
      const batch = await planBatch(
        db,
        readEntries(table, groups, read, outcome),
        {
          ...shared,
          categories: [...(await listCategories(db)), ...plannedCategories],
          maxExtraImages: (await readSettings(db)).catalog.maxExtraImages,
          foreseen: rehearsal?.products,
          fetchProducts: (ids) => readProducts(db, ids),
        },
        outcome,
      );
      plannedCategories.push(...batch.newCategories);
      earlier.categories += batch.newCategories.length;
      for (const accepted of batch.accepted) {
        if (accepted.plan.code) earlier.codes.add(accepted.plan.code);
        for (const { after } of accepted.plan.variants) earlier.skus.add(after.sku);
        if (rehearsal) foresee(rehearsal.products, accepted);
      }
      tellOutcome(outcome, batch, namesInShop, apiUrl);
      return outcome;
    },

    async write(tx, groups) {
      const outcome = emptyOutcome();
      const editor = await openEditor(tx, apiUrl, request.actorId, 'import');
      editor.cause.countedAt = previewedAt;
      const inputs = {
        ...shared,
        ...editor,
        fetchProducts: (ids: string[]) => lockProducts(tx, ids),
      };
      const batch = await planBatch(tx, readEntries(table, groups, read, outcome), inputs, outcome);
      await reclaimSlugs(tx, batch);
      const changes = await journalProducts(tx, batch, () =>
        writeBatch(tx, editor, batch, request),
      );
      tx.afterCommit(() => (earlier.categories += batch.newCategories.length));
      tellOutcome(outcome, batch, namesInShop, apiUrl);
      return { outcome, changes };
    },
  };
}
