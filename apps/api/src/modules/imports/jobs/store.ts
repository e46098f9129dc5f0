import { DAY } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { sum } from '../../../platform/collections';
import { fromJson, toJson, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { Job } from '../../../platform/jobs';
import { listFiles } from './files';
import type { Move, MoveChoices, MoveSummary } from './schemas';
import type { MoveRow } from './tables';

const UNDO_DAYS = 30;
const LISTED = 20;

/** Takes one step of a move that is running or being undone, at each run. */
export const moveJob: Job<{ moveId: string }> = { kind: 'move', maxAttempts: Infinity };

export function createMove(
  tx: Tx,
  actorId: string,
  choices: MoveChoices,
  previewedAt = tx.now,
): Promise<MoveRow> {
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

export function findMove(db: Reader, id: string): Promise<MoveRow | undefined> {
  return db.selectFrom('moves').selectAll().where('id', '=', id).executeTakeFirst();
}

function found(move: MoveRow | undefined): MoveRow {
  if (!move) throw notFound('Import not found');
  return move;
}

export async function lockMove(tx: Tx, id: string): Promise<MoveRow> {
  return found(
    await tx.selectFrom('moves').selectAll().where('id', '=', id).forUpdate().executeTakeFirst(),
  );
}

export async function lockPreview(tx: Tx, id: string): Promise<MoveRow> {
  const move = await lockMove(tx, id);
  if (move.state !== 'preview')
    throw conflict('move_started', 'This import has already been started.');
  return move;
}

export async function changeMove(tx: Tx, id: string, changes: Partial<MoveRow>): Promise<void> {
  await tx.updateTable('moves').set(changes).where('id', '=', id).execute();
}

export async function discardMove(tx: Tx, id: string): Promise<void> {
  await lockPreview(tx, id);
  await tx.deleteFrom('moves').where('id', '=', id).execute();
}

/** Files and reports hold people's details, so they are not kept for long. */
export async function sweepMoves(tx: Tx): Promise<void> {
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
  { id, state, undone, kept, createdAt }: MoveRow,
): Promise<MoveSummary> {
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

export async function listMoves(db: Reader): Promise<MoveSummary[]> {
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(LISTED)
    .execute();
  return Promise.all(moves.map((move) => summarise(db, move)));
}

export async function showMove(db: Reader, id: string): Promise<Move> {
  const move = found(await findMove(db, id));
  const files = ['running', 'undoing'].includes(move.state)
    ? []
    : await db
        .selectFrom('moveFiles')
        .selectAll()
        .where('moveId', '=', id)
        .orderBy('position')
        .orderBy('id')
        .execute();
  return {
    ...(await summarise(db, move)),
    revision: move.revision,
    choices: fromJson(move.choices),
    files: files.map((file) => ({
      _id: file.id,
      name: file.name,
      choices: fromJson(file.choices),
      ...fromJson(file.verdict),
    })),
  };
}
