import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Record<'SHOP_PORT' | 'ADMIN_PORT' | 'API_PORT', number>}
 */
export function shopPorts(env) {
  return {
    SHOP_PORT: Number(env.SHOP_PORT || 3000),
    ADMIN_PORT: Number(env.ADMIN_PORT || 3001),
    API_PORT: Number(env.API_PORT || 4000),
  };
}

/** Below those that the system gives to outgoing connections, any of which could take the port meanwhile. */
const RANGE = /** @type {const} */ ([10_100, 32_000]);

/** @returns {Promise<import('node:net').Server>} */
async function holdPort() {
  const server = createServer().listen(randomInt(...RANGE), '127.0.0.1');
  return once(server, 'listening').then(() => server, holdPort);
}

/**
 * Loopback ports that nothing listens on. All are held at once, so that no two are the same.
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export async function freePorts(count) {
  const servers = await Promise.all(Array.from({ length: count }, holdPort));
  const ports = servers.map(
    (server) => /** @type {import('node:net').AddressInfo} */ (server.address()).port,
  );
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
