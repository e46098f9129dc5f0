import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { inLanguage } from '@pallu/messages/server';
import { ENGLISH, msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  addFile,
  changeFile,
  changeImportJob,
  createImportJob,
  findImportJob,
  finishFile,
  listFiles,
  lockImportJob,
  lockPreview,
  importStepJob,
  packFile,
  readContent,
  refuseTooMuch,
  removeFile,
  showImportJob,
  type FileChoices,
  type ImportJob,
  type ImportJobChanges,
  type ImportJobChoices,
} from '../../modules/imports/jobs';
import { fromJson, toJson, type Tx } from '../../platform/db';
import { conflict, invalid, notFound } from '../../platform/errors';
import type { UploadedFile } from '../../platform/http';
import { enqueue } from '../../platform/jobs';
import { previewFiles } from './preview-files';

/** Previews an import job as it now is. If it changes meanwhile, the later preview is the one that is kept. */
async function refreshPreview(shop: Shop, id: string): Promise<ImportJob> {
  const { db } = shop;
  const importJob = await findImportJob(db, id);
  if (!importJob) throw notFound(msg('Import not found'));
  const files = (await listFiles(db, id)).map((file) => ({
    id: file.id,
    choices: fromJson(file.choices),
    read: () => readContent(db, file.id),
  }));
  // As in a job, so that what is stored never depends on who asked.
  const previewed = await inLanguage(ENGLISH, () =>
    previewFiles(shop, files, {
      ...fromJson(importJob.choices),
      actorId: importJob.actorId,
      previewedAt: importJob.previewedAt,
    }),
  );
  await db.transact(async (tx) => {
    const { state, revision } = await lockImportJob(tx, id);
    if (state !== 'preview' || revision !== importJob.revision) return;
    for (const [position, { file, verdict, rowCount }] of previewed.entries())
      await changeFile(tx, file.id, {
        position,
        rowCount,
        kind: verdict.report?.kind ?? null,
        verdict: toJson(verdict),
      });
  });
  // A large file's report takes as long to read back as to write.
  await yieldToRequests();
  return showImportJob(db, id);
}

async function revise(
  shop: Shop,
  id: string,
  change: (tx: Tx, choices: ImportJobChoices) => Promise<void>,
): Promise<ImportJob> {
  await shop.db.transact(async (tx) => {
    const { revision, choices } = await lockPreview(tx, id);
    await change(tx, fromJson(choices));
    await changeImportJob(tx, id, { revision: revision + 1 });
  });
  return refreshPreview(shop, id);
}

export async function addFiles(
  shop: Shop,
  id: string,
  files: UploadedFile[],
  choices?: FileChoices,
): Promise<ImportJob> {
  const packed = await Promise.all(files.map(({ content }) => packFile(content)));
  return revise(shop, id, async (tx) => {
    refuseTooMuch([...(await listFiles(tx, id)), ...files].map(() => 0));
    for (const [index, { name }] of files.entries())
      await addFile(tx, id, name, packed[index] ?? '', choices);
  });
}

export async function beginImportJob(
  shop: Shop,
  actorId: string,
  files: UploadedFile[],
  { keepAllPictures, copyPictures, ...ofFiles }: ImportJobChoices & FileChoices = {},
  previewedAt?: number,
): Promise<ImportJob> {
  const { id } = await shop.db.transact((tx) =>
    createImportJob(tx, actorId, { keepAllPictures, copyPictures }, previewedAt),
  );
  return addFiles(shop, id, files, ofFiles);
}

export function dropFile(shop: Shop, id: string, fileId: string): Promise<ImportJob> {
  return revise(shop, id, (tx) => removeFile(tx, id, fileId));
}

/** What is left out stays as it is. */
export function chooseForImportJob(
  shop: Shop,
  id: string,
  { file, ...changes }: ImportJobChanges,
): Promise<ImportJob> {
  return revise(shop, id, async (tx, choices) => {
    await changeImportJob(tx, id, { choices: toJson({ ...choices, ...changes }) });
    if (!file) return;
    const { _id, ...chosen } = file;
    const saved = (await listFiles(tx, id)).find((each) => each.id === _id);
    if (!saved) throw notFound(msg('This file has been taken out of the import.'));
    await changeFile(tx, _id, { choices: toJson({ ...fromJson(saved.choices), ...chosen }) });
  });
}

/** Harmless to repeat. With `revision`, only the import job that was previewed is started. */
export async function startImportJob(
  tx: Tx,
  id: string,
  revision?: number,
  runAt?: number,
): Promise<void> {
  const importJob = await lockImportJob(tx, id);
  if (importJob.state !== 'preview') return;
  if (revision !== undefined && revision !== importJob.revision)
    throw conflict(
      'move_changed',
      msg('Someone has changed this import. Please check the preview again.'),
    );
  const files = await listFiles(tx, id);
  if (!files.some(({ kind }) => kind))
    throw invalid('file', msg('None of these files can be imported.'));
  for (const file of files) if (!file.kind) await finishFile(tx, file.id);
  await changeImportJob(tx, id, { state: 'running' });
  await enqueue(tx, importStepJob, { moveId: id }, { runAt });
}

/** Stops it, if it is running, and takes back what it has done. Harmless to repeat. */
export async function startUndoing(tx: Tx, id: string): Promise<void> {
  const { state } = await lockImportJob(tx, id);
  if (state === 'preview')
    throw conflict('move_not_started', msg('This import has not been started.'));
  if (state === 'undoing' || state === 'undone') return;
  const stopped = {
    report: null,
    problem: msg('The import was stopped before the end of this file.'),
    unmatched: null,
  };
  for (const file of await listFiles(tx, id))
    if (!file.finished) await finishFile(tx, file.id, stopped);
  await changeImportJob(tx, id, { state: 'undoing' });
  await enqueue(tx, importStepJob, { moveId: id });
}
