import { isStaff } from '@pallu/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ShopError } from '../errors';
import { callerOf, identify, type FindSession, type Origins, type Visitor } from './visitor';

/** Who may call a route. `public` and `optional` admit anyone; only `optional` looks who it is. */
export type Access = 'public' | 'optional' | 'user' | 'staff' | 'superadmin';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    visitor: Visitor | undefined;
  }
}

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

export function signedIn({ visitor }: Pick<FastifyRequest, 'visitor'>): Visitor {
  if (!visitor) throw new ShopError(401, 'unauthenticated', 'Please sign in to continue.');
  return visitor;
}

export function requireStaff(request: Pick<FastifyRequest, 'visitor'>): void {
  if (isStaff(signedIn(request).role)) return;
  throw new ShopError(403, 'forbidden', "Only the shop's staff can do this, from the back office.");
}

function requireAccess(request: FastifyRequest, access: Access): void {
  if (access === 'user') signedIn(request);
  if (access === 'staff') requireStaff(request);
  if (access === 'superadmin' && signedIn(request).role !== 'superadmin') {
    throw new ShopError(403, 'forbidden', 'Only a superadmin can do this, from the back office.');
  }
}

export function enforceAccess(
  app: FastifyInstance,
  origins: Origins,
  findSession: FindSession,
): void {
  app.decorateRequest('visitor');

  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access && method !== 'OPTIONS') {
      throw new Error(`${String(method)} ${url} does not declare who may call it.`);
    }
  });

  // Before the body is read, so that a stranger cannot make the server take an upload.
  app.addHook('onRequest', async (request, reply) => {
    if (!READS.has(request.method) && callerOf(request.headers, origins) === 'foreign') {
      throw new ShopError(403, 'foreign_origin', 'This request came from another website.');
    }
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public') return;
    reply.header('cache-control', 'no-store');
    request.visitor = await identify(request.headers, origins, findSession);
    requireAccess(request, access);
  });
}
