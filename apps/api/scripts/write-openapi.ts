import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RouteOptions } from 'fastify';
import { buildApp } from '../src/app';
import { loadConfig } from '../src/config';
import { systemClock } from '../src/platform/clock';
import { describeApi } from '../src/platform/http';
import { openShop } from '../src/shop';

const dataDir = await mkdtemp(join(tmpdir(), 'pallu-openapi-'));
const shop = await openShop(loadConfig({ DATA_DIR: dataDir, LOG_LEVEL: 'silent' }), systemClock);
const routes: RouteOptions[] = [];
const app = await buildApp(shop, {
  beforeRoutes: (server) => void server.addHook('onRoute', (route) => void routes.push(route)),
});
await app.ready();
await writeFile(
  new URL('../openapi.json', import.meta.url),
  `${JSON.stringify(describeApi(routes), null, 2)}\n`,
);
await app.close();
await shop.db.destroy();
await rm(dataDir, { recursive: true });
