import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { ROOT, WORKERS } from './src/workspace.js';

const API_TESTS = 'apps/api/**/*.test.ts';
/** On SQLite too, these run with the long half: they spend their time on big or many inputs. */
const LONG_API_TESTS =
  'apps/api/**/{buckets,fuzz,limits,maintenance,media,real-files,real-moves,wording,world}.test.ts';
const COMMAND_TESTS = '{apps/*/test,packages/e2e/faults}/**/*.test.ts';
const postgresUrl = process.env.TEST_DATABASE_URL;
// Each file boots a shop of its own, so they can share loaded modules, which saves seconds on each.
const api = { include: [API_TESTS], isolate: false };
const onSqlite = { ...api, env: { TEST_DATABASE_URL: '' } };

/**
 * @param {string} name
 * @param {import('vitest/node').ProjectConfig} settings
 * @returns {import('vitest/config').TestProjectInlineConfiguration}
 */
function project(name, settings) {
  return { extends: true, root: ROOT, test: { name, ...settings } };
}

export default defineConfig({
  root: ROOT,
  ssr: {
    resolve: {
      conditions: ['@pallu/source', ...defaultServerConditions.filter((name) => name !== 'module')],
    },
  },
  resolve: { conditions: ['@pallu/source'] },
  test: {
    exclude: ['**/{node_modules,dist,.cache}/**'],
    // These only catch a hang: no test depends on the machine's speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: WORKERS,
    projects: [
      project('unit', {
        include: ['{apps,packages}/**/*.test.{ts,tsx}'],
        exclude: [API_TESTS, COMMAND_TESTS, 'packages/e2e/package/**'],
      }),
      project('api-sqlite', { ...onSqlite, exclude: [LONG_API_TESTS] }),
      project('api-sqlite-long', { ...onSqlite, include: [LONG_API_TESTS] }),
      ...(postgresUrl ? [project('api-postgres', api)] : []),
      project('command', { include: [COMMAND_TESTS], testTimeout: 300_000 }),
    ],
  },
});
