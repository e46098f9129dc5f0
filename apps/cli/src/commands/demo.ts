import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, startApi, type Config } from '@pallu/api';
import { DAY } from '@pallu/rules';
import type { Part } from '../arguments';
import { DEMO_OWNER, demoEnvironment, readEnvironment } from '../config';
import type { Lifetime } from '../lifetime';
import { DEMO_ASSETS } from '../paths';
import { urlsOf, checkParts, startApps } from '../servers/parts';
import { startStandIns } from '../servers/stand-ins';
import { announce, showProgress } from '../terminal';

async function seed(
  steps: 'PAST' | 'PRESENT',
  { apiUrl }: Config,
  goBack: (days: number) => void = () => undefined,
): Promise<void> {
  const demo = await import('../demo/seed');
  const options = { apiUrl, goBack, assetsDir: DEMO_ASSETS, onProgress: showProgress };
  await demo.seedDemo(demo[steps], { ...options, ...DEMO_OWNER });
}

/** On a server of its own, whose clock can be set back and which has no way to send anything. */
async function seedPast(config: Config): Promise<void> {
  console.log('Stocking the demo shop. This happens only once.');
  let behind = 0;
  const api = await startApi(config, { clock: { now: () => Date.now() - behind } });
  try {
    await seed('PAST', config, (days) => (behind = Math.round(days * DAY)));
  } finally {
    await api.close();
  }
}

export async function run(parts: Part[], lifetime: Lifetime): Promise<void> {
  const env = demoEnvironment(readEnvironment());
  const config = loadConfig(env);
  await checkParts(config, parts);
  const standIns = await startStandIns(config, lifetime);
  // It is written last, so an interrupted first start is finished by the next.
  const mark = join(config.dataDir, 'seeded');
  const isNew = !existsSync(mark);
  if (isNew) await seedPast(loadConfig({ ...env, ...standIns.ratesEnv }));
  const api = await lifetime.keep(startApi(loadConfig({ ...env, ...standIns.env })));
  if (isNew) await seed('PRESENT', config).then(() => writeFile(mark, ''));
  await startApps(config, parts, lifetime, api);

  announce('The demo shop is running. Its products, payments and exchange rates are not real.', {
    ...urlsOf(config, parts),
    'Mail inbox': standIns.inboxUrl,
    Courier: standIns.courierUrl,
    WhatsApp: standIns.chatsUrl,
    'Owner’s email': DEMO_OWNER.email,
    Password: DEMO_OWNER.password,
    'Data folder': config.dataDir,
  });
}
