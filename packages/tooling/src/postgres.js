import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePorts } from './ports.js';
import { IS_ROOT, onPath, outputOf, run, ScriptError, start } from './shell.js';

// Debian keeps the server's programs off the PATH, in a folder for each version.
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];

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
 * @typedef {object} Cluster
 * @property {string} url
 * @property {() => Promise<void>} crash Stops it at once, as a failing server would.
 * @property {() => Promise<void>} start Starts it again.
 * @property {() => Promise<void>} close Stops it and removes its data.
 */

/**
 * A throwaway PostgreSQL server on loopback.
 * @param {string} programs
 * @param {{ synced?: boolean }} [how] A benchmark's must write through to the disk.
 * @returns {Promise<Cluster>}
 */
export async function startCluster(programs, { synced = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pallu-postgres-'));
  const options = { ...unprivilegedUser(folder), cwd: folder, env: { LC_ALL: 'C' } };
  const [port] = await freePorts(1);
  const settings = [`port=${port}`, `fsync=${synced}`, ...SETTINGS].flatMap((each) => ['-c', each]);
  /** @type {() => Promise<unknown>} */
  let stop = () => Promise.resolve();

  /** @type {Cluster} */
  const cluster = {
    url: `postgres://pallu@127.0.0.1:${port}/postgres`,
    start() {
      const server = start(join(programs, 'postgres'), ['-D', folder, ...settings], {
        ...options,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      const exited = once(server, 'exit');
      stop = () => {
        // PostgreSQL's "immediate" shutdown, which does not wait for clients.
        server.kill('SIGQUIT');
        return exited;
      };
      return acceptsConnections(server);
    },
    crash: async () => void (await stop()),
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    await run(
      join(programs, 'initdb'),
      ['-D', folder, '--username=pallu', '--auth=trust', '--encoding=UTF8', '--no-sync'],
      {
        ...options,
        stdio: ['ignore', 'ignore', 'inherit'],
      },
    );
    await cluster.start();
    return cluster;
  } catch (error) {
    await cluster.close();
    throw error;
  }
}
