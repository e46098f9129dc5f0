import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  discardImportJob,
  forgetSending,
  noteSending,
  showImportJob,
  type FileChoices,
  type ImportJob,
} from '../../modules/imports/jobs';
import type { ImportOptions } from '../../modules/imports/products';
import type { UploadedFile } from '../../platform/http';
import { sha256 } from '../../platform/ids';
import { beginImportJob, startImportJob } from './prepare-import-job';
import { advanceImportJob } from './run-import-job';

/**
 * Runs an import job and waits for its end, or with `dryRun` gives its preview. If this request
 * fails midway, the job goes on by itself.
 */
export async function awaitImport(
  shop: Shop,
  actorId: string,
  files: UploadedFile[],
  { dryRun, ...choices }: ImportOptions & FileChoices,
): Promise<ImportJob> {
  const { db } = shop;
  const hash = sha256(
    files
      .map(({ content }) => sha256(content))
      .sort()
      .join(),
  );
  const previewedAt = await db.transact((tx) => noteSending(tx, hash));
  const importJob = await beginImportJob(shop, actorId, files, choices, previewedAt);
  if (dryRun || !importJob.files.some(({ report }) => report)) {
    await db.transact((tx) => discardImportJob(tx, importJob._id));
    return importJob;
  }
  await db.transact(async (tx) => {
    await startImportJob(tx, importJob._id, undefined, tx.now + MINUTE);
    await forgetSending(tx, hash);
  });
  while (await inLanguage(ENGLISH, () => advanceImportJob(shop, importJob._id)))
    await yieldToRequests();
  return showImportJob(db, importJob._id);
}
