import type { Shop } from '../../context';
import {
  changeImportJob,
  countSteps,
  findImportJob,
  finishFile,
  listFiles,
  lockImportJob,
  readContent,
  readOutcomes,
  recordChanges,
  saveStep,
  takeLastChanges,
  type Change,
  type FileChoices,
  type ImportJobRow,
  type Verdict,
} from '../../modules/imports/jobs';
import { rememberMapping } from '../../modules/imports/products';
import { deleteUnusedCustomers } from '../../modules/people/customers';
import { sum } from '../../platform/collections';
import { fromJson, type Tx } from '../../platform/db';
import { openEditor } from '../catalogue/save-products';
import { undoCategories } from './import-categories';
import { undoProfiles } from './import-customers';
import { undoPastOrders } from './import-orders';
import { undoRedirects } from './import-redirects';
import type { OpenFile } from './importer';
import { openFile } from './open-file';
import { verdictAgainst, withoutAskingForInventory } from './preview-files';
import { undoProducts } from './undo-products';

/** By import job: the file that it is at, so that it is parsed once and not for every step. A restart parses it again. */
const opened = new Map<string, { fileId: string; file: OpenFile }>();

async function open(
  shop: Shop,
  importJob: ImportJobRow,
  fileId: string,
  choices: FileChoices,
): Promise<OpenFile> {
  const kept = opened.get(importJob.id);
  if (kept?.fileId === fileId) return kept.file;
  opened.delete(importJob.id);
  const request = {
    ...fromJson(importJob.choices),
    ...choices,
    actorId: importJob.actorId,
    previewedAt: importJob.previewedAt,
  };
  const file = await openFile(shop, await readContent(shop.db, fileId), request);
  opened.set(importJob.id, { fileId, file });
  return file;
}

/** Runs `work` unless the import job has been stopped, or another process has finished the file. */
function whileRunning(
  { db }: Shop,
  moveId: string,
  fileId: string,
  work: (tx: Tx) => Promise<void>,
): Promise<void> {
  return db.transact(async (tx) => {
    await lockImportJob(tx, moveId);
    if ((await listFiles(tx, moveId)).some(({ id, finished }) => id === fileId && !finished))
      await work(tx);
  });
}

async function takeStep(
  shop: Shop,
  importJob: ImportJobRow,
  fileId: string,
  choices: FileChoices,
): Promise<void> {
  const finish = (verdict: Verdict): Promise<void> =>
    whileRunning(shop, importJob.id, fileId, (tx) => finishFile(tx, fileId, verdict));
  const file = await open(shop, importJob, fileId, choices).catch((error: unknown) =>
    finish(verdictAgainst(error)),
  );
  if (!file) return;

  if ((await countSteps(shop.db, fileId)) === file.batches.length) {
    const whole = await file.report(await readOutcomes(shop.db, fileId));
    const { mapping } = choices;
    if (mapping) await shop.db.transact((tx) => rememberMapping(tx, file.table.headings, mapping));
    const inventoryFollows = (await listFiles(shop.db, importJob.id)).some(
      ({ kind }) => kind === 'inventory',
    );
    const report = inventoryFollows ? withoutAskingForInventory(whole) : whole;
    return finish({ report, problem: null, unmatched: null });
  }
  await whileRunning(shop, importJob.id, fileId, async (tx) => {
    const position = await countSteps(tx, fileId);
    const groups = file.batches[position];
    if (!groups) return;
    const { outcome, changes } = await file.write(tx, groups);
    await recordChanges(tx, importJob.id, changes);
    await saveStep(
      tx,
      fileId,
      position,
      sum(groups, ({ length }) => length),
      outcome,
    );
  });
}

async function undoStep(tx: Tx, moveId: string, apiUrl: string): Promise<void> {
  const importJob = await lockImportJob(tx, moveId);
  const changes = await takeLastChanges(tx, moveId);
  if (changes.length === 0) return changeImportJob(tx, moveId, { state: 'undone' });
  const of = (...kinds: Change['kind'][]): Change[] =>
    changes.filter(({ kind }) => kinds.includes(kind));
  const editor = await openEditor(tx, apiUrl, importJob.actorId, 'import');
  let undone = await undoProducts(tx, editor, of('product'));
  await undoCategories(tx, editor.categories, of('category'));
  undone += await undoRedirects(tx, of('redirect'));
  undone += await undoPastOrders(tx, of('past-order'));
  await undoProfiles(tx, of('profile'));
  undone += await deleteUnusedCustomers(
    tx,
    of('customer').map(({ subjectId }) => subjectId),
  );
  const kept = of('product', 'redirect', 'past-order', 'customer').length - undone;
  await changeImportJob(tx, moveId, {
    undone: importJob.undone + undone,
    kept: importJob.kept + kept,
  });
}

/** Takes one step of an import job, forwards or back, and says whether more remain. Any process may, at any time. */
export async function advanceImportJob(shop: Shop, moveId: string): Promise<boolean> {
  const { db } = shop;
  const importJob = await findImportJob(db, moveId);
  if (importJob?.state === 'undoing')
    await db.transact((tx) => undoStep(tx, moveId, shop.config.apiUrl));
  else if (importJob?.state === 'running') {
    const file = (await listFiles(db, moveId)).find(({ finished }) => !finished);
    if (file) await takeStep(shop, importJob, file.id, fromJson(file.choices));
    else
      await db.transact(async (tx) => {
        if ((await lockImportJob(tx, moveId)).state === 'running')
          await changeImportJob(tx, moveId, { state: 'done' });
      });
  } else {
    opened.delete(moveId);
    return false;
  }
  // Step by step, so that no shopper's request has the whole file to catch up with.
  await shop.shelf.refresh();
  return true;
}
