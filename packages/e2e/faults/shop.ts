import { createAdminClient } from '@pallu/sdk/admin';
import {
  findPostgres,
  freeOrigins,
  launchPallu,
  scratchFolder,
  startCluster,
} from '@pallu/tooling/testing';
import { onTestFinished } from 'vitest';
import { OWNER } from './orders';

export const POSTGRES = findPostgres();

export async function startPostgres(): ReturnType<typeof startCluster> {
  const cluster = await startCluster(POSTGRES ?? '');
  onTestFinished(() => cluster.close());
  return cluster;
}

interface BuiltShop {
  apiUrl: string;
  dataDir: string;
  /** Signed in, and never retrying, so that a test sees every failure. */
  owner: ReturnType<typeof createAdminClient>;
  process: ReturnType<typeof launchPallu>;
  /** Starts the same shop again, after it has been killed. */
  relaunch(): Promise<void>;
}

/** The built API, in a process of its own. */
export async function launchShop(variables: Record<string, string> = {}): Promise<BuiltShop> {
  const { env: ports, apiUrl } = await freeOrigins();
  const dataDir = scratchFolder(onTestFinished);
  const env = {
    ...ports,
    DATA_DIR: dataDir,
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD: OWNER.password,
    RATE_LIMITS: 'off',
    ...variables,
  };
  const launch = (): BuiltShop['process'] =>
    launchPallu(['serve', '--only=api'], { cwd: dataDir, env });
  const shop: BuiltShop = {
    apiUrl,
    dataDir,
    owner: createAdminClient({ apiUrl, retries: 0 }),
    process: launch(),
    async relaunch() {
      shop.process = launch();
      await shop.process.printed();
    },
  };
  onTestFinished(async () => void (await shop.process.stop()));
  await shop.process.printed();
  await shop.owner.auth.login(OWNER);
  return shop;
}
