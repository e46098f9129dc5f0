import { parseArgs } from 'node:util';
import { findPostgres, scratchFolder, startCluster } from '@pallu/tooling/testing';
import pg from 'pg';
import { compareCheckouts } from './against';
import { measureDrop } from './drop';
import { measureFeatures } from './features';
import { measureFiles } from './files';
import { measureGrowth } from './growth';
import { measureLive } from './live';
import { measureMatching } from './matching';
import { measureMoving } from './moving';
import { comparePeers } from './peers';

export interface Bench {
  folder: string;
  /** How long each kind of work is measured. */
  seconds: number;
  newDatabase(): Promise<string>;
}

const PARTS = {
  peers: comparePeers,
  growth: measureGrowth,
  drop: measureDrop,
  live: measureLive,
  moving: measureMoving,
  features: measureFeatures,
  files: measureFiles,
  matching: measureMatching,
};

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '10' }, against: { type: 'string' } },
  allowPositionals: true,
});
const chosen = Object.entries(PARTS).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
);
if (chosen.length === 0) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
const programs = findPostgres();
if (!programs) throw new Error("The benchmark needs PostgreSQL's server programs.");

const cluster = await startCluster(programs, { synced: true });
let databases = 0;
const bench: Bench = {
  folder: scratchFolder((remove) => process.once('exit', remove)),
  seconds: Number(values.seconds),
  async newDatabase() {
    const name = `bench_${++databases}`;
    const client = new pg.Client(cluster.url);
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return new URL(name, cluster.url).href;
  },
};

try {
  if (values.against) await compareCheckouts(bench, values.against);
  else for (const [, measure] of chosen) await measure(bench);
} finally {
  await cluster.close();
}
process.exit();
