import { msg, say } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { sum } from '../../../platform/collections';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { Job } from '../../../platform/jobs';
import { sayReport } from '../products';
import { listFiles } from './files';
import type { ImportJob, ImportJobChoices, ImportJobSummary } from './schemas';
import type { ImportJobRow } from './tables';

const UNDO_DAYS = 30;
const LISTED = 20;

/** Takes one step of an import job that is running or being undone, at each run. */
export const importStepJob: Job<{ moveId: string }> = { kind: 'move', maxAttempts: Infinity };

export function createImportJob(
  tx: Tx,
  actorId: string,
  choices: ImportJobChoices,
  previewedAt = tx.now,
): Promise<ImportJobRow> {
  return tx
    .insertInto('moves')
    .values({
      id: newId(),
      actorId,
      state: 'preview',
      choices: toJson(choices),
      revision: 0,
      undone: 0,
      kept: 0,
      previewedAt,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findImportJob(db: Reader, id: string): Promise<ImportJobRow | undefined> {
  return db.selectFrom('moves').selectAll().where('id', '=', id).executeTakeFirst();
}

function found(importJob: ImportJobRow | undefined): ImportJobRow {
  if (!importJob) throw notFound(msg('Import not found'));
  return importJob;
}

export async function lockImportJob(tx: Tx, id: string): Promise<ImportJobRow> {
  return found(
    await tx.selectFrom('moves').selectAll().where('id', '=', id).forUpdate().executeTakeFirst(),
  );
}

export async function lockPreview(tx: Tx, id: string): Promise<ImportJobRow> {
  const importJob = await lockImportJob(tx, id);
  if (importJob.state !== 'preview')
    throw conflict('move_started', msg('This import has already been started.'));
  return importJob;
}

export async function changeImportJob(
  tx: Tx,
  id: string,
  changes: Partial<ImportJobRow>,
): Promise<void> {
  await tx.updateTable('moves').set(changes).where('id', '=', id).execute();
}

export async function discardImportJob(tx: Tx, id: string): Promise<void> {
  await lockPreview(tx, id);
  await tx.deleteFrom('moves').where('id', '=', id).execute();
}

/** Files and reports hold people's details, so they are not kept for long. */
export async function sweepImportJobs(tx: Tx): Promise<void> {
  await tx
    .deleteFrom('moves')
    .where((eb) =>
      eb.or([
        eb('state', '=', 'preview').and('createdAt', '<', tx.now - DAY),
        eb('state', 'in', ['done', 'undone']).and('createdAt', '<', tx.now - UNDO_DAYS * DAY),
      ]),
    )
    .execute();
  await tx
    .deleteFrom('dryRuns')
    .where('createdAt', '<', tx.now - UNDO_DAYS * DAY)
    .execute();
}

async function summarise(
  db: Reader,
  { id, state, undone, kept, createdAt }: ImportJobRow,
): Promise<ImportJobSummary> {
  const files = await listFiles(db, id);
  return {
    _id: id,
    state,
    names: files.map(({ name }) => name),
    rows: sum(files, ({ rowCount }) => rowCount),
    rowsDone: sum(files, ({ rowsDone }) => rowsDone),
    undone,
    kept,
    createdAt: toIsoTime(createdAt),
  };
}

export async function listImportJobs(db: Reader): Promise<ImportJobSummary[]> {
  const importJobs = await db
    .selectFrom('moves')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(LISTED)
    .execute();
  return Promise.all(importJobs.map((importJob) => summarise(db, importJob)));
}

export async function showImportJob(db: Reader, id: string): Promise<ImportJob> {
  const importJob = found(await findImportJob(db, id));
  const files = ['running', 'undoing'].includes(importJob.state)
    ? []
    : await db
        .selectFrom('moveFiles')
        .selectAll()
        .where('moveId', '=', id)
        .orderBy('position')
        .orderBy('id')
        .execute();
  return {
    ...(await summarise(db, importJob)),
    revision: importJob.revision,
    choices: fromJson(importJob.choices),
    files: files.map(({ id: _id, name, choices, verdict }) => {
      const { report, problem, unmatched } = fromJson(verdict);
      return {
        _id,
        name,
        choices: fromJson(choices),
        report: report && sayReport(report),
        problem: problem && say(problem),
        unmatched,
      };
    }),
  };
}
