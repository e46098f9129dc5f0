import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../src/app';
import { loadConfig } from '../src/config';
import { systemClock } from '../src/platform/clock';
import { openShop } from '../src/shop';

const dataDir = await mkdtemp(join(tmpdir(), 'pallu-openapi-'));
const shop = await openShop(loadConfig({ DATA_DIR: dataDir, LOG_LEVEL: 'error' }), systemClock);
const app = await buildApp(shop);
const answer = await app.inject('/api/openapi.json');
if (answer.statusCode !== 200) throw new Error('The API could not describe itself.');
await writeFile(
  new URL('../openapi.json', import.meta.url),
  `${JSON.stringify(answer.json(), null, 2)}\n`,
);
await app.close();
await shop.db.destroy();
await rm(dataDir, { recursive: true });
