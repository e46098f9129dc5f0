import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from './postgres.js';
import { attempt } from './shell.js';
import { tallyOf } from './tally.js';
import { ROOT } from './workspace.js';

/** @typedef {import('./tally.js').Tally} Tally */

/**
 * @param {(reportFile: string) => Promise<boolean>} runTests
 * @returns {Promise<Tally>}
 */
async function tallied(runTests) {
  const folder = mkdtempSync(join(tmpdir(), 'pallu-report-'));
  const file = join(folder, 'report.json');
  try {
    const succeeded = await runTests(file);
    return tallyOf(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}, succeeded);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs Vitest, with the API's tests on PostgreSQL as well as SQLite if that can be had.
 * @param {string[]} args
 * @returns {Promise<{ tally: Tally, onPostgres: boolean }>}
 */
export async function runVitest(args) {
  const config = '--config=packages/tooling/vitest.config.js';
  /** @param {string | undefined} url */
  const runWith = async (url) => ({
    onPostgres: Boolean(url),
    tally: await tallied((report) => {
      const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
      const env = { TEST_DATABASE_URL: url };
      return attempt('vitest', ['run', config, ...reporters, ...args], { env });
    }),
  });
  const given = process.env.TEST_DATABASE_URL;
  const programs = given ? undefined : findPostgres();
  const cluster = programs ? await startCluster(programs) : undefined;
  return runWith(cluster?.url ?? given).finally(() => cluster?.close());
}

/**
 * @param {string[]} args
 * @returns {Promise<Tally>}
 */
export function runJourneys(args) {
  return tallied((report) =>
    attempt('playwright', ['test', '--reporter=list,json', ...args], {
      cwd: join(ROOT, 'packages/e2e'),
      env: {
        PLAYWRIGHT_JSON_OUTPUT_FILE: report,
        NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --conditions=@pallu/source`,
      },
    }),
  );
}
