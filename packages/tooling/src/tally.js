/**
 * @typedef {object} Tally
 * @property {number} passed
 * @property {number} failed
 * @property {number} skipped
 */

/**
 * @typedef {object} Report The totals of Vitest's or Playwright's JSON report.
 * @property {number} [numPassedTests]
 * @property {number} [numFailedTests]
 * @property {number} [numPendingTests]
 * @property {Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>} [stats]
 */

/**
 * A run can fail with no failing test, as when a file does not load; that counts as one failure.
 * @param {Report} report
 * @param {boolean} succeeded
 * @returns {Tally}
 */
export function tallyOf({ stats, ...vitest }, succeeded) {
  const failed = stats ? stats.unexpected + stats.flaky : (vitest.numFailedTests ?? 0);
  return {
    passed: stats?.expected ?? vitest.numPassedTests ?? 0,
    failed: Math.max(failed, succeeded ? 0 : 1),
    skipped: stats?.skipped ?? vitest.numPendingTests ?? 0,
  };
}

/**
 * @param {Tally[]} tallies
 * @returns {string}
 */
export function closingLine(tallies) {
  /** @param {keyof Tally} outcome */
  const total = (outcome) => tallies.reduce((sum, tally) => sum + tally[outcome], 0);
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
  return `${total('passed')} passed, ${total('failed')} failed${skipped}`;
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ message: string, failed: boolean }} What it means that there is no PostgreSQL.
 */
export function withoutPostgres(env) {
  const failed = env.CI === 'true';
  const verdict = failed ? 'was skipped, which is a failure with CI=true' : 'was skipped';
  return {
    message: `The API tests' pass on PostgreSQL ${verdict}: install PostgreSQL or set TEST_DATABASE_URL.`,
    failed,
  };
}
