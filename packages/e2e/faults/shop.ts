import { startRates } from '@pallu/sandbox';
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
export const KILLS = Number(process.env.FAULT_KILLS ?? 4);

export async function startPostgres(): ReturnType<typeof startCluster> {
  const cluster = await startCluster(POSTGRES ?? '');
  onTestFinished(() => cluster.close());
  return cluster;
}

export interface BuiltShop {
  apiUrl: string;
  shopUrl: string;
  dataDir: string;
  /** Signed in, and never retrying, so that a test sees every failure. */
  owner: ReturnType<typeof createAdminClient>;
  process: ReturnType<typeof launchPallu>;
  /** Starts the same shop again, after it has been killed; if asked, with its clock set forward. */
  relaunch(when?: { minutesLater: number }): Promise<void>;
  /** What `pallu doctor` prints. */
  doctor: () => Promise<string>;
}

function clockAhead(minutes: number): { NODE_OPTIONS: string } {
  const script = `const { now } = Date; Date.now = () => now() + ${minutes * 60_000};`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

/** The built API, or else the whole shop, in a process of its own. */
export async function launchShop(
  variables: Record<string, string> = {},
  { whole = false } = {},
): Promise<BuiltShop> {
  const { env: ports, apiUrl, shopUrl } = await freeOrigins();
  const dataDir = scratchFolder(onTestFinished);
  const env = {
    ...ports,
    DATA_DIR: dataDir,
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD: OWNER.password,
    RATE_LIMITS: 'off',
    ...variables,
  };
  const launch = (minutesLater = 0): BuiltShop['process'] =>
    launchPallu(whole ? ['serve'] : ['serve', '--only=api'], {
      cwd: dataDir,
      env: { ...env, ...(minutesLater > 0 && clockAhead(minutesLater)) },
    });
  const shop: BuiltShop = {
    apiUrl,
    shopUrl,
    dataDir,
    owner: createAdminClient({ apiUrl, retries: 0 }),
    process: launch(),
    async relaunch(when) {
      shop.process = launch(when?.minutesLater);
      await shop.process.printed();
    },
    async doctor() {
      const rates = await startRates();
      const run = launchPallu(['doctor'], { cwd: dataDir, env: { ...env, ...rates.env } });
      await run.exited.finally(() => rates.close());
      return run.output();
    },
  };
  onTestFinished(async () => void (await shop.process.stop()));
  await shop.process.printed();
  await shop.owner.auth.login(OWNER);
  return shop;
}
