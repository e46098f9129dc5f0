import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll } from 'vitest';
import { migrations } from '../../migrations';
import { systemClock } from '../platform/clock';
import { appliedMigrations, copyDatabase, migrate, openPostgres, openSqlite } from '../platform/db';
import { Caller } from './caller';
import { scratchDatabase } from './database';
import { startTestShop, type TestShop } from './shop';

function folderOf(release: number): string {
  return fileURLToPath(new URL(`../../releases/${release}`, import.meta.url));
}

function unpack(release: number, name: string): Buffer {
  return gunzipSync(readFileSync(join(folderOf(release), `${name}.gz`)));
}

/** What the release's recorder noted: its clock, sign-ins, orders by name, and answers. */
export function recordOf(release: number) {
  return JSON.parse(String(unpack(release, 'record.json')));
}

/** Lays out a data folder as the release left it. */
export function unpackShop(release: number, dataDir: string): void {
  for (const name of ['pallu.sqlite', 'gateway.json'])
    writeFileSync(join(dataDir, name), unpack(release, name));
  cpSync(join(folderOf(release), 'media'), join(dataDir, 'media'), { recursive: true });
}

/** The same rows under the same migrations, so that PostgreSQL has the whole upgrade still to do. */
async function moveToPostgres(file: string, url: string): Promise<void> {
  const [source, target] = [openSqlite(file, systemClock), openPostgres(url, systemClock, () => 0)];
  const applied = await appliedMigrations(source, migrations);
  await migrate(target, applied);
  await copyDatabase(source, target);
  await Promise.all([source.destroy(), target.destroy(), rm(file)]);
}

/** Today's server, started on the shop that a release wrote. `as` gives one of its sign-ins. */
export function useReleasedShop(release: number): TestShop & { as(name: string): Caller } {
  const { now, origins, cookies } = recordOf(release);
  const shop = {} as ReturnType<typeof useReleasedShop>;
  let dataDir: string;
  let database: Awaited<ReturnType<typeof scratchDatabase>>;

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'pallu-test-'));
    database = await scratchDatabase();
    unpackShop(release, dataDir);
    if (database.url) await moveToPostgres(join(dataDir, 'pallu.sqlite'), database.url);
    const started = await startTestShop({
      now,
      gateway: { recordsFile: join(dataDir, 'gateway.json') },
      env: { ...origins, DATA_DIR: dataDir, DATABASE_URL: database.url ?? '' },
    });
    const as = (name: string) =>
      Object.assign(new Caller(`http://localhost:${started.config.apiPort}`), {
        cookie: cookies[name],
      });
    Object.assign(shop, started, { as });
  });

  afterAll(async () => {
    await shop.close();
    await Promise.all([database.drop(), rm(dataDir, { recursive: true })]);
  });
  return shop;
}
