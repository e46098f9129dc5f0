import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findBrowser } from './browser.js';
import { installState } from './install.js';
import { withLock } from './lock.js';
import { scratchFolder } from './scratch.js';
import { nodeProblem } from './script.js';
import { closingLine, tallyOf, withoutPostgres } from './tally.js';
import { CACHE } from './workspace.js';

const folderWith = (files) => scratchFolder(onTestFinished, files);

describe('the Node version', () => {
  it.each(['20.19.0', '20.20.2', '22.12.0', '24.0.0'])('may be %s', (version) => {
    expect(nodeProblem(version)).toBeUndefined();
  });

  it.each([
    ['18.20.4', '20.19'],
    ['20.9.0', '20.19'],
    ['21.7.3', '22.12'],
    ['22.11.0', '22.12'],
  ])('may not be %s', (version, needed) => {
    expect(nodeProblem(version)).toContain(`Node ${needed} or newer, and this is Node ${version}`);
  });
});

describe('installing', () => {
  const lockfile = (packages) => JSON.stringify({ packages });
  const wanted = lockfile({
    '': { version: '1.0.0' },
    'node_modules/a': { version: '2.0.0' },
    'node_modules/a-darwin': { version: '2.0.0', optional: true },
  });

  it('is needed after an install that did not finish', () => {
    const root = folderWith({ 'package-lock.json': wanted, 'node_modules/a/index.js': '' });
    expect(installState(root)).toBe('missing');
  });

  it.each([
    ['current', { 'node_modules/a': { version: '2.0.0' } }],
    ['stale', { 'node_modules/a': { version: '1.0.0' } }],
    ['stale', {}],
  ])('finds the packages %s given %j', (state, installed) => {
    const root = folderWith({
      'package-lock.json': wanted,
      'node_modules/.package-lock.json': lockfile(installed),
    });
    expect(installState(root)).toBe(state);
  });
});

describe('finding a browser', () => {
  it('prefers CHROME_PATH to the PATH', () => {
    const PATH = folderWith({ 'google-chrome': '', other: '' });
    expect(findBrowser({ PATH })).toBe(join(PATH, 'google-chrome'));
    expect(findBrowser({ PATH, CHROME_PATH: join(PATH, 'other') })).toBe(join(PATH, 'other'));
  });

  it('refuses a CHROME_PATH that is not there', () => {
    expect(() => findBrowser({ CHROME_PATH: 'no-such-file' })).toThrow('CHROME_PATH names');
  });
});

describe('the closing line', () => {
  it('adds up both runners, with flaky tests as failures', () => {
    const vitest = tallyOf({ numPassedTests: 10, numFailedTests: 0, numPendingTests: 1 }, true);
    const stats = { expected: 4, unexpected: 1, flaky: 1, skipped: 2 };
    expect(closingLine([vitest, tallyOf({ stats }, false)])).toBe('14 passed, 2 failed, 3 skipped');
  });

  it('shows a failure when a runner fails without a report', () => {
    expect(closingLine([tallyOf({}, false)])).toBe('0 passed, 1 failed');
  });
});

it('takes a missing PostgreSQL as a failure only in CI', () => {
  expect(withoutPostgres({})).toEqual({ failed: false, message: expect.stringMatching('skipped') });
  expect(withoutPostgres({ CI: 'true' }).failed).toBe(true);
});

describe('a lock', () => {
  const name = `test-${process.pid}`;

  it('makes work take turns, even after a failure', async () => {
    const steps = [];
    await Promise.allSettled([
      withLock(name, async () => {
        await setImmediate();
        steps.push('first');
        throw new Error('failed');
      }),
      withLock(name, async () => steps.push('second')),
    ]);
    expect(steps).toEqual(['first', 'second']);
  });

  it('is taken over from a process that has ended', async () => {
    const file = join(CACHE, `${name}.lock`);
    mkdirSync(file, { recursive: true });
    utimesSync(file, 0, 0);
    expect(await withLock(name, async () => 'done')).toBe('done');
    expect(existsSync(file)).toBe(false);
  });
});
