import { join } from 'node:path';
import { HOUR, MINUTE } from '@pallu/rules';
import { scratchFolder } from '@pallu/tooling/testing';
import { pino } from 'pino';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { migrations } from '../../../migrations';
import { scratchDatabase } from '../../testing/database';
import { migrate, openPostgres, openSqlite } from '../db';
import { enqueue, handle, JobRunner } from './index';

const GREET = { kind: 'greet', maxAttempts: 3 };
const OTHER = { kind: 'other', maxAttempts: Infinity };

const folder = scratchFolder(afterAll);
let db, scratch, time;
const clock = { now: () => time };

beforeAll(async () => {
  time = 0;
  scratch = await scratchDatabase();
  db = scratch.url
    ? openPostgres(scratch.url, clock, () => undefined)
    : openSqlite(join(folder, 'test.sqlite'), clock);
  await migrate(db, migrations);
});
beforeEach(() => db.deleteFrom('jobs').execute());
afterAll(() => db.destroy().then(scratch.drop));

function runnerOf(greet, other = vi.fn()) {
  const runner = new JobRunner(db, pino({ level: 'silent' }), [
    handle(GREET, greet),
    handle(OTHER, other),
  ]);
  onTestFinished(() => runner.stop());
  return runner;
}

const add = (job, payload, options) => db.transact((tx) => enqueue(tx, job, payload, options));
const payloadsOf = (work) => work.mock.calls.map(([payload]) => payload);

async function runAfter(runner, wait) {
  time += wait;
  await runner.runDue();
}

/** Work that goes on until the test lets it end. */
function heldWork() {
  const held = {};
  const ended = new Promise((resolve) => (held.end = resolve));
  held.begun = new Promise((resolve) => (held.work = vi.fn(() => (resolve(), ended))));
  return held;
}

test('jobs run once each, when due and in order, and only if their transaction commits', async () => {
  const greet = vi.fn();
  const runner = runnerOf(greet);
  await add(GREET, 'later', { runAt: time + HOUR });
  for (const payload of ['first', 'its twin']) await add(GREET, payload, { dedupeKey: 'one' });
  await add(GREET, 'second');
  const failing = db.transact((tx) =>
    enqueue(tx, GREET, 'never').then(() => Promise.reject(new Error('Stop'))),
  );
  await expect(failing).rejects.toThrow('Stop');

  await runAfter(runner, HOUR - 1);
  expect(payloadsOf(greet)).toEqual(['first', 'second']);
  await runAfter(runner, 1);
  await runAfter(runner, HOUR);
  expect(payloadsOf(greet)).toEqual(['first', 'second', 'later']);
});

test('a failing job waits twice as long each time, and is then given up', async () => {
  const greet = vi.fn().mockRejectedValue(new Error('No answer'));
  const runner = runnerOf(greet);
  await add(GREET, 'hello');
  const tries = [];
  for (const wait of [0, 14_999, 1, 29_999, 1, HOUR]) {
    await runAfter(runner, wait);
    tries.push(greet.mock.calls.length);
  }
  expect(tries).toEqual([1, 1, 2, 2, 3, 3]);
});

test('a job that asks to run again does so with all its attempts', async () => {
  const greet = vi.fn(async () => ({ runAgainAt: time + HOUR }));
  const runner = runnerOf(greet);
  await add(GREET, 'again');
  for (let round = 0; round < 5; round++) await runAfter(runner, HOUR);
  expect(greet).toHaveBeenCalledTimes(5);
  expect(await db.selectFrom('jobs').select('attempts').execute()).toEqual([{ attempts: 0 }]);
});

test('another process leaves a running job alone, until its lease has ended', async () => {
  const [stuck, takeOver] = [heldWork(), vi.fn()];
  await add(GREET, 'hello');
  const running = runnerOf(stuck.work).runDue();
  await stuck.begun;
  const second = runnerOf(takeOver);
  await runAfter(second, 2 * MINUTE - 1);
  expect(takeOver).not.toHaveBeenCalled();
  await runAfter(second, 1);
  expect(payloadsOf(takeOver)).toEqual(['hello']);
  stuck.end();
  await running;
});

test('a slow kind holds up no other, and stopping finishes its job and takes no more', async () => {
  const [slow, quick] = [heldWork(), heldWork()];
  const runner = runnerOf(slow.work, quick.work);
  runner.start();
  for (const payload of ['first', 'second']) await add(GREET, payload);
  await slow.begun;
  await add(OTHER, 'beside it');
  await quick.begun;

  const stopping = runner.stop();
  for (const { end } of [slow, quick]) end();
  await stopping;
  expect(await db.selectFrom('jobs').select('payload').execute()).toEqual([
    { payload: '"second"' },
  ]);
});
