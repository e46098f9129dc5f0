import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { startShiprocket, type Shiprocket } from '@pallu/sandbox';
import { afterAll, beforeAll } from 'vitest';
import { migrations } from '../../migrations';
import { systemClock } from '../platform/clock';
import { appliedMigrations, copyDatabase, migrate, openPostgres, openSqlite } from '../platform/db';
import { Caller, ok, type Answer } from './caller';
import { scratchDatabase } from './database';
import { startTestShop, type TestShop } from './shop';

type Body = Answer['body'];

/** The database, and what the gateway and the courier remember. */
const DATA_FILES = ['pallu.sqlite', 'gateway.json', 'courier.json'];

function folderOf(release: number): string {
  return fileURLToPath(new URL(`../../releases/${release}`, import.meta.url));
}

/** One of a release's files, if it has it. */
function unpack(release: number, name: string): Buffer | undefined {
  const path = join(folderOf(release), name);
  if (existsSync(`${path}.br`)) return brotliDecompressSync(readFileSync(`${path}.br`));
  return existsSync(`${path}.gz`) ? gunzipSync(readFileSync(`${path}.gz`)) : undefined;
}

export function recordOf(release: number): Body {
  return JSON.parse(String(unpack(release, 'record.json')));
}

/** Lays out a data folder as the release left it. */
export function unpackShop(release: number, dataDir: string): void {
  for (const name of DATA_FILES) {
    const content = unpack(release, name);
    if (content) writeFileSync(join(dataDir, name), content);
  }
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

export interface ReleasedShop extends TestShop {
  /** What the release's recorder noted: its clock, sign-ins, orders by name, and answers. */
  record: Body;
  courier: Shiprocket;
  /** One of the release's sign-ins. */
  as(name: string): Caller;
  /** The release's answer to a path. */
  recorded(path: string): Body;
  /** One of the release's orders, as it is now. */
  named(name: string): Promise<Body>;
  /** An order's latest payment link, at the gateway. */
  linkOf(order: Body): Body;
}

/** Today's server, started on the shop that a release wrote, with the services that it had. */
export function useReleasedShop(release: number): ReleasedShop {
  const record = recordOf(release);
  const apiUrl = () => `http://localhost:${shop.config.apiPort}`;
  const shop = {
    record,
    as: (name) => Object.assign(new Caller(apiUrl()), { cookie: record.cookies[name] }),
    recorded: (path) => record.answers.find((answer: Body) => answer.path === path).body,
    named: (name) => ok(shop.owner.get(`/api/orders/${record.orders[name]}`)),
    linkOf: ({ number }) =>
      shop.gateway.links().findLast(({ description }) => description.endsWith(`order ${number}`)),
  } as ReleasedShop;
  let dataDir: string;
  let database: Awaited<ReturnType<typeof scratchDatabase>>;

  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'pallu-test-'));
    database = await scratchDatabase();
    unpackShop(release, dataDir);
    if (database.url) await moveToPostgres(join(dataDir, 'pallu.sqlite'), database.url);
    const recordsFile = join(dataDir, 'courier.json');
    const courier = existsSync(recordsFile) ? await startShiprocket({ recordsFile }) : undefined;
    const started = await startTestShop({
      now: record.now,
      gateway: { recordsFile: join(dataDir, 'gateway.json') },
      whatsApp: 'whatsAppTemplates' in record,
      env: {
        ...record.origins,
        ...courier?.env,
        DATA_DIR: dataDir,
        DATABASE_URL: database.url ?? '',
      },
    });
    Object.assign(shop, started, { courier });
    courier?.setWebhookUrl(`${apiUrl()}/api/webhooks/courier`);
    started.whatsApp?.templates().push(...record.whatsAppTemplates);
  });

  afterAll(async () => {
    await shop.close();
    await shop.courier?.close();
    await Promise.all([database.drop(), rm(dataDir, { recursive: true })]);
  });
  return shop;
}
