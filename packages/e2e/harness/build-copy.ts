import { existsSync } from 'node:fs';
import { cp, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, withLock } from '@pallu/tooling/testing';

/** The main process sets this and its workers inherit it, so runs at the same time stay apart. */
export const RUN_ID = (process.env.JOURNEYS_RUN_ID ??= `run-${process.pid}`);

export const CACHE = join(ROOT, 'packages/e2e/.cache');

/** Laid out like the workspace, and inside it, so that the native packages are found. */
export const BUILD_COPY = join(CACHE, RUN_ID);

const BUILT = ['apps/cli/bin', 'apps/cli/dist', 'apps/storefront/dist', 'apps/admin/dist'];
const DEMO_ASSETS = 'apps/cli/demo-assets';

/** A run keeps its own copy of the build, so that rebuilding meanwhile cannot disturb it. */
export default async function copyBuild(): Promise<() => Promise<void>> {
  const remove = (): Promise<void> => rm(BUILD_COPY, { recursive: true, force: true });
  await remove();
  await withLock('build', async () => {
    for (const path of BUILT.filter((each) => existsSync(join(ROOT, each)))) {
      await cp(join(ROOT, path), join(BUILD_COPY, path), { recursive: true });
    }
  });
  await symlink(join(ROOT, DEMO_ASSETS), join(BUILD_COPY, DEMO_ASSETS), 'junction');
  return remove;
}

/** Arguments for `pallu serve` that leave out an app which has never been built. */
export function onlyBuiltParts(): string[] {
  const apps = ['storefront', 'admin'].filter((app) => existsSync(join(BUILD_COPY, 'apps', app)));
  return ['api', ...apps].map((part) => `--only=${part}`);
}
