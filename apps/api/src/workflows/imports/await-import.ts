import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  discardMove,
  forgetSending,
  noteSending,
  showMove,
  type FileChoices,
  type Move,
} from '../../modules/imports/jobs';
import type { ImportOptions } from '../../modules/imports/products';
import type { UploadedFile } from '../../platform/http';
import { sha256 } from '../../platform/ids';
import { beginMove, startMove } from './prepare-move';
import { advanceMove } from './run-move';

/**
 * Runs an import job and waits for its end, or with `dryRun` gives its preview. If this request
 * fails midway, the job goes on by itself.
 */
export async function awaitImport(
  shop: Shop,
  actorId: string,
  files: UploadedFile[],
  { dryRun, ...choices }: ImportOptions & FileChoices,
): Promise<Move> {
  const { db } = shop;
  const hash = sha256(
    files
      .map(({ content }) => sha256(content))
      .sort()
      .join(),
  );
  const previewedAt = await db.transact((tx) => noteSending(tx, hash));
  const move = await beginMove(shop, actorId, files, choices, previewedAt);
  if (dryRun || !move.files.some(({ report }) => report)) {
    await db.transact((tx) => discardMove(tx, move._id));
    return move;
  }
  await db.transact(async (tx) => {
    await startMove(tx, move._id, undefined, tx.now + MINUTE);
    await forgetSending(tx, hash);
  });
  while (await advanceMove(shop, move._id)) await yieldToRequests();
  return showMove(db, move._id);
}
