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

/**
 * Loopback ports that nothing listens on. All are held at once, so that no two are the same.
 * @param {number} count
 * @returns {Promise<number[]>}
 */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map(
    (server) => /** @type {import('node:net').AddressInfo} */ (server.address()).port,
  );
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
