import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { contentHash, freeOrigins, launchPallu, withLock } from '@pallu/tooling/testing';
import { BUILD_COPY, CACHE } from './build-copy';

export interface Credentials {
  email: string;
  password: string;
}

const SEEDED = join(CACHE, 'demo-data');
const RECORD = join(SEEDED, 'record.json');

interface SeedRecord {
  /** The hash of the server and pictures that made it. */
  version: string;
  owner: Credentials;
}

async function seed(version: string): Promise<SeedRecord> {
  await rm(SEEDED, { recursive: true, force: true });
  await mkdir(SEEDED, { recursive: true });
  const env = { ...(await freeOrigins()).env, DATA_DIR: SEEDED, PICTURES_AHEAD: 'off' };
  const demo = launchPallu(['demo', '--only=api'], { root: BUILD_COPY, cwd: SEEDED, env });
  await demo.printed();
  await demo.stop();

  const [email = '', password = ''] = ['Owner’s email', 'Password'].map(demo.announced);
  const record = { version, owner: { email, password } };
  await writeFile(RECORD, JSON.stringify(record));
  return record;
}

/** Stocking a shop is slow, so `pallu demo` does it once for each build and the rest copy that. */
export function copyDemoData(dataDir: string): Promise<Credentials> {
  const version = contentHash(join(BUILD_COPY, 'apps/cli'));
  return withLock('demo-data', async () => {
    const kept = existsSync(RECORD)
      ? (JSON.parse(await readFile(RECORD, 'utf8')) as SeedRecord)
      : null;
    const { owner } = kept?.version === version ? kept : await seed(version);
    await cp(join(SEEDED, 'demo'), dataDir, { recursive: true });
    return owner;
  });
}
