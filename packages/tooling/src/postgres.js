import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePorts } from './ports.js';
import { IS_ROOT, onPath, outputOf, run, ScriptError, start } from './shell.js';

// Debian keeps the server's programs off the PATH, in a folder for each version.
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'max_connections=300',
  // Nothing in this cluster has to outlive a power cut.
  'fsync=off',
];

/** @returns {string | undefined} The folder of PostgreSQL's server programs. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [
    ...onPath(['initdb'], process.env.PATH).map(dirname),
    outputOf('pg_config', ['--bindir']),
    ...versions.reverse().map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find(
    (folder) => folder && ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/**
 * PostgreSQL refuses to run as root.
 * @param {string} folder Given to that user.
 * @returns {{ uid?: number, gid?: number }}
 */
function unprivilegedUser(folder) {
  if (!IS_ROOT) return {};
  const uid = Number(outputOf('id', ['-u', 'nobody']));
  const gid = Number(outputOf('id', ['-g', 'nobody']));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/**
 * @param {import('node:child_process').ChildProcess} server
 * @returns {Promise<void>}
 */
function acceptsConnections(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    /** @param {Buffer} chunk */
    const read = (chunk) => {
      log += chunk.toString();
      if (!log.includes('ready to accept connections')) return;
      server.stderr?.off('data', read).resume();
      resolve();
    };
    server.stderr?.on('data', read);
    server.once('exit', () => reject(new ScriptError(`PostgreSQL did not start:\n${log}`)));
  });
}

/**
 * Runs `work` with the address of a new, empty cluster, and then removes the cluster.
 * @template Result
 * @param {string} programs From `findPostgres`.
 * @param {(url: string) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withCluster(programs, work) {
  const folder = mkdtempSync(join(tmpdir(), 'pallu-postgres-'));
  try {
    const options = { ...unprivilegedUser(folder), cwd: folder, env: { LC_ALL: 'C' } };
    await run(
      join(programs, 'initdb'),
      ['-D', folder, '--username=pallu', '--auth=trust', '--encoding=UTF8', '--no-sync'],
      { ...options, stdio: ['ignore', 'ignore', 'inherit'] },
    );
    const [port] = await freePorts(1);
    const settings = [`port=${port}`, ...SETTINGS].flatMap((setting) => ['-c', setting]);
    const server = start(join(programs, 'postgres'), ['-D', folder, ...settings], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(server, 'exit');
    try {
      await acceptsConnections(server);
      return await work(`postgres://pallu@127.0.0.1:${port}/postgres`);
    } finally {
      // PostgreSQL's "immediate" shutdown, which does not wait for clients.
      server.kill('SIGQUIT');
      await exited;
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
