import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, startApi, type Config } from '@pallu/api';
import type { Part } from '../arguments';
import { DEMO_OWNER, demoEnvironment, readEnvironment } from '../config';
import type { Lifetime } from '../lifetime';
import { DEMO_ASSETS } from '../paths';
import { urlsOf, checkParts, startApps } from '../servers/parts';
import { startStandIns } from '../servers/stand-ins';
import { announce, showProgress } from '../terminal';

/** The mark is written last, so an interrupted first start is finished by the next. */
async function seedOnce({ apiUrl, dataDir }: Config): Promise<void> {
  const mark = join(dataDir, 'seeded');
  if (existsSync(mark)) return;
  console.log('Stocking the demo shop. This happens only once.');
  const { seedDemo } = await import('../demo/seed');
  await seedDemo({ apiUrl, ...DEMO_OWNER, assetsDir: DEMO_ASSETS, onProgress: showProgress });
  await writeFile(mark, '');
}

export async function run(parts: Part[], lifetime: Lifetime): Promise<void> {
  const env = demoEnvironment(readEnvironment());
  const config = loadConfig(env);
  await checkParts(config, parts);
  const standIns = await startStandIns(config, lifetime);
  await lifetime.keep(startApi(loadConfig({ ...env, ...standIns.env })));
  await seedOnce(config);
  await startApps(config, parts, lifetime);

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
