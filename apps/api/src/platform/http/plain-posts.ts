import type { FastifyInstance } from 'fastify';
import { callerOf, type Origins } from './visitor';

const PLAIN_JSON = /^text\/plain; ?as=json(?:; ?key=([\w-]+))?$/;

/**
 * A browser asks leave before it sends JSON or a key to another origin, which costs a round trip. So the
 * back office sends both in a content type that needs none. It is believed only from the back office's origin.
 */
export function acceptPlainPosts(app: FastifyInstance, origins: Origins): void {
  app.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const [plain, key] = PLAIN_JSON.exec(headers['content-type'] ?? '') ?? [];
    if (plain && callerOf(headers, origins) === 'admin')
      Object.assign(headers, { 'content-type': 'application/json', 'idempotency-key': key });
    done();
  });
}
