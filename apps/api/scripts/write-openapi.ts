import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../src/app';
import { loadConfig } from '../src/config';
import { systemClock } from '../src/platform/clock';
import { describeApi } from '../src/platform/http';
import { guideFor } from '../src/routes/site/reference-guide';
import { openShop } from '../src/shop';

const dataDir = await mkdtemp(join(tmpdir(), 'pallu-openapi-'));
const shop = await openShop(loadConfig({ DATA_DIR: dataDir, LOG_LEVEL: 'error' }), systemClock);
const app = await buildApp(shop);
await app.ready();
// The SDK is made from this file, and our own apps call the internal operations through it.
const description = describeApi(app.everyRoute, guideFor(shop.config.apiUrl), {
  withInternal: true,
});
await writeFile(
  new URL('../openapi.json', import.meta.url),
  `${JSON.stringify(description, null, 2)}\n`,
);
await app.close();
await shop.db.destroy();
await rm(dataDir, { recursive: true });
