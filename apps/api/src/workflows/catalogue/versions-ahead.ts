import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Shop } from '../../context';
import { makeVersionsJob, versionNames } from '../../modules/site/media';
import type { Tx } from '../../platform/db';
import { enqueue, type JobOutcome } from '../../platform/jobs';

/** Every picture's cards come before any picture's larger sizes. */
const ROUNDS = [
  [400, 600],
  [800, 1200, 200, 'preview'],
] satisfies Parameters<typeof versionNames>[1][];

const GLANCE = 20;
/** The share of its time for which the shop may be answering, and still count as quiet. */
const QUIET = 0.5;
export const PAUSE = 1000;

export async function makeVersionsSoon({ config }: Shop, tx: Tx, original: string): Promise<void> {
  if (!config.picturesAhead) return;
  for (const [priority, sizes] of ROUNDS.entries()) {
    const names = versionNames(original, sizes);
    await enqueue(
      tx,
      makeVersionsJob,
      { names },
      { priority, dedupeKey: `${original}:${priority}` },
    );
  }
}

export async function isQuiet({ media }: Shop): Promise<boolean> {
  const before = performance.eventLoopUtilization();
  await sleep(GLANCE);
  return !media.versions.isBusy && performance.eventLoopUtilization(before).utilization < QUIET;
}

/** It gives way to shoppers, whose own pictures are made at once. */
export async function makeVersions(shop: Shop, names: string[]): Promise<JobOutcome> {
  for (const name of names) {
    if (!(await isQuiet(shop))) {
      // Waiting here holds the whole queue back, where a later time would only move on to the next job.
      await sleep(PAUSE);
      return { runAgainAt: shop.clock.now() };
    }
    await shop.media.versions.obtain(name);
  }
  return undefined;
}
