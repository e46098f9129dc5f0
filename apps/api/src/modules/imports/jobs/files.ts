import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { msg } from '@pallu/messages';
import { fromJson, insertAll, inSteps, toJson, type Reader, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { Outcome } from '../products';
import type { FileChoices, Verdict } from './schemas';
import type { ImportJobFileRow } from './tables';

const CHUNK = 64 * 1024;
const UNREAD: Verdict = {
  report: null,
  problem: msg('This file has not been read yet.'),
  unmatched: null,
};

/** Done outside a transaction, since it takes a while. */
export async function packFile(content: Buffer): Promise<string> {
  return (await promisify(gzip)(content)).toString('base64');
}

/** Files are kept in the database, so that any process can go on with them. */
export async function addFile(
  tx: Tx,
  moveId: string,
  name: string,
  packed: string,
  choices: FileChoices = {},
): Promise<string> {
  const id = newId();
  await tx
    .insertInto('moveFiles')
    .values({
      id,
      moveId,
      name: name.replace(/\p{Cc}/gu, '').slice(0, 200),
      choices: toJson(choices),
      position: 0,
      verdict: toJson(UNREAD),
      rowCount: 0,
      rowsDone: 0,
      finished: 0,
    })
    .execute();
  const chunks = Array.from({ length: Math.ceil(packed.length / CHUNK) }, (_, position) => ({
    fileId: id,
    position,
    content: packed.slice(position * CHUNK, (position + 1) * CHUNK),
  }));
  await insertAll(tx, 'moveChunks', chunks);
  return id;
}

export async function readContent(db: Reader, fileId: string): Promise<Buffer> {
  const chunks = await db
    .selectFrom('moveChunks')
    .select('content')
    .where('fileId', '=', fileId)
    .orderBy('position')
    .execute();
  return promisify(gunzip)(Buffer.from(chunks.map(({ content }) => content).join(''), 'base64'));
}

/** In the order that they come in, without their reports. */
export function listFiles(
  db: Reader,
  moveId: string,
): Promise<Omit<ImportJobFileRow, 'verdict'>[]> {
  return db
    .selectFrom('moveFiles')
    .select([
      'id',
      'moveId',
      'name',
      'choices',
      'kind',
      'position',
      'rowCount',
      'rowsDone',
      'finished',
    ])
    .where('moveId', '=', moveId)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

export async function changeFile(
  tx: Tx,
  id: string,
  changes: Partial<ImportJobFileRow>,
): Promise<void> {
  await tx.updateTable('moveFiles').set(changes).where('id', '=', id).execute();
}

export async function removeFile(tx: Tx, moveId: string, id: string): Promise<void> {
  await tx.deleteFrom('moveFiles').where('moveId', '=', moveId).where('id', '=', id).execute();
}

export async function countSteps(db: Reader, fileId: string): Promise<number> {
  const last = await db
    .selectFrom('moveSteps')
    .select('position')
    .where('fileId', '=', fileId)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ? last.position + 1 : 0;
}

/** In the transaction that did the step, so that it is done exactly once. */
export async function saveStep(
  tx: Tx,
  fileId: string,
  position: number,
  rows: number,
  outcome: Outcome,
): Promise<void> {
  await tx
    .insertInto('moveSteps')
    .values({ fileId, position, outcome: toJson(outcome) })
    .execute();
  await tx
    .updateTable('moveFiles')
    .set((eb) => ({ rowsDone: eb('rowsDone', '+', rows) }))
    .where('id', '=', fileId)
    .execute();
}

export async function readOutcomes(db: Reader, fileId: string): Promise<Outcome[]> {
  const query = db
    .selectFrom('moveSteps')
    .select(['position', 'outcome'])
    .where('fileId', '=', fileId)
    .orderBy('position');
  const after = (last?: { position: number }): typeof query =>
    query.where('position', '>', last?.position ?? -1);
  const outcomes: Outcome[] = [];
  for await (const steps of inSteps(after, 50))
    outcomes.push(...steps.map(({ outcome }) => fromJson(outcome)));
  return outcomes;
}

/** Keeps this verdict, or else its preview's, and lets go of the file. */
export async function finishFile(tx: Tx, id: string, verdict?: Verdict): Promise<void> {
  await changeFile(tx, id, { ...(verdict && { verdict: toJson(verdict) }), finished: 1 });
  await tx.deleteFrom('moveChunks').where('fileId', '=', id).execute();
  await tx.deleteFrom('moveSteps').where('fileId', '=', id).execute();
}
