import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from './postgres.js';
import { attempt } from './shell.js';
import { closingLine, tallyOf, withoutPostgres } from './tally.js';
import { ROOT, WORKERS } from './workspace.js';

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
 * @param {string[]} args
 * @param {string} [postgresUrl] Adds the project `api-postgres`.
 * @returns {Promise<Tally>}
 */
export function runVitest(args, postgresUrl = '') {
  const config = '--config=packages/tooling/vitest.config.js';
  return tallied((report) => {
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
    return attempt('vitest', ['run', config, ...reporters, ...args], {
      env: { TEST_DATABASE_URL: postgresUrl },
    });
  });
}

/**
 * Runs Vitest beside TEST_DATABASE_URL or a throwaway cluster, or says why it could not.
 * @param {string[]} args
 * @returns {Promise<Tally>}
 */
export async function runVitestWithPostgres(args) {
  const given = process.env.TEST_DATABASE_URL;
  const programs = given ? undefined : findPostgres();
  const cluster = programs ? await startCluster(programs) : undefined;
  const url = cluster?.url ?? given;
  const tally = await runVitest(args, url).finally(() => cluster?.close());
  if (url) return tally;
  const { message, failed } = withoutPostgres(process.env);
  console.log(message);
  return { ...tally, failed: tally.failed + Number(failed) };
}

/**
 * @param {string[]} args
 * @returns {Promise<Tally>}
 */
export function runJourneys(args) {
  return tallied((report) =>
    attempt('playwright', ['test', '--reporter=list,json', `--workers=${WORKERS}`, ...args], {
      cwd: join(ROOT, 'packages/e2e'),
      env: {
        PLAYWRIGHT_JSON_OUTPUT_FILE: report,
        NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --conditions=@pallu/source`,
      },
    }),
  );
}

/**
 * Prints the totals last, and fails the script if a test has failed.
 * @param {Tally[]} tallies
 */
export function conclude(tallies) {
  console.log();
  if (!process.env.REAL_FILES_DIR)
    console.log("The tests on real shops' files were skipped: REAL_FILES_DIR is not set.");
  console.log(closingLine(tallies));
  if (tallies.some(({ failed }) => failed > 0)) process.exitCode = 1;
}
