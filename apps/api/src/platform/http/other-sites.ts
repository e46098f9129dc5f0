import cors, { type FastifyCorsOptions } from '@fastify/cors';
import { msg } from '@pallu/messages';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ShopError } from '../errors';
import { callerOf, type Origins } from './visitor';

/** Whether the owner lets pages at this origin check out. */
export type IsStorefront = (origin: string) => Promise<boolean>;

const READS = ['GET', 'HEAD'];
const CHECKOUT = /^\/api\/(checkout\/|orders\/(by-token\/|track$))/;

const SHARED: FastifyCorsOptions = {
  methods: [...READS, 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: ['X-Total-Count', 'X-Request-Id', 'Retry-After', 'Content-Disposition'],
  maxAge: 7200,
};
const OWN = { ...SHARED, origin: true, credentials: true };
const ANYONE = { ...SHARED, origin: '*' };
const NOBODY = { origin: false };

function isOpen({ routeOptions: { config } }: FastifyRequest): boolean {
  return [undefined, 'public', 'optional'].includes(config.access);
}

/**
 * A page on another site is always a guest. It may read what any guest may, and check out if the
 * owner has allowed its origin. Browsers are never given leave to send it a cookie.
 */
export async function meetOtherSites(
  app: FastifyInstance,
  origins: Origins,
  isStorefront: IsStorefront,
): Promise<void> {
  await app.register(cors, {
    delegator: (request, done) => {
      const caller = callerOf(request.headers, origins);
      const isOwn = caller === 'shop' || caller === 'admin';
      done(null, isOwn ? OWN : request.headers.origin && isOpen(request) ? ANYONE : NOBODY);
    },
  });

  app.addHook('onRequest', (request, _reply, done) => {
    const { headers, method, routeOptions } = request;
    const { origin } = headers;
    if (callerOf(headers, origins) !== 'foreign') {
      done();
      return;
    }
    if (origin && isOpen(request)) delete headers.cookie;
    if (READS.includes(method) || method === 'OPTIONS') {
      done();
      return;
    }
    const refusal = new ShopError(
      403,
      'foreign_origin',
      msg('This request came from another website.'),
    );
    if (!origin || !isOpen(request) || !CHECKOUT.test(routeOptions.url ?? '')) {
      done(refusal);
      return;
    }
    isStorefront(origin).then((isAllowed) => done(isAllowed ? undefined : refusal), done);
  });
}
