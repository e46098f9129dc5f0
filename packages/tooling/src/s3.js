import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePorts } from './ports.js';
import { onPath, ScriptError, start } from './shell.js';

const KEYS = { accessKey: 'test-key', secretKey: 'test/secret+' };
const PORTS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** @returns {string | undefined} SeaweedFS, a real S3 server. */
export function findS3Server() {
  return onPath(['weed'], process.env.PATH)[0];
}

/**
 * A throwaway S3 server on loopback, with no bucket yet.
 * @param {string} program
 * @returns {Promise<{ port: number, close: () => Promise<void> } & typeof KEYS>}
 */
export async function startS3Server(program) {
  const folder = mkdtempSync(join(tmpdir(), 'pallu-s3-'));
  const ports = await freePorts(PORTS.length);
  const [port = 0] = ports;
  const actions = ['Admin', 'Read', 'Write', 'List'];
  const identities = [{ name: 'test', credentials: [KEYS], actions }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));
  const flags = `dir=. ip=127.0.0.1 ip.bind=127.0.0.1 master.telemetry=false master.peers=none
    master.volumeSizeLimitMB=64 volume.max=50 s3 s3.port.iceberg=0 s3.iam=false s3.config=s3.json`;
  const args = [...flags.split(/\s+/), ...PORTS.map((name, index) => `${name}=${ports[index]}`)];
  const server = start(program, ['server', ...args.map((flag) => `-${flag}`)], {
    cwd: folder,
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  while (!(await fetch(`http://127.0.0.1:${port}`).catch(() => undefined))) {
    if (server.exitCode !== null) throw new ScriptError('The S3 server did not start.');
    await sleep(200);
  }
  return {
    port,
    ...KEYS,
    async close() {
      // Asked politely, it takes half a minute.
      server.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
