import { msg } from '@pallu/messages';
import { isStaff, may, type Permission } from '@pallu/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ShopError } from '../errors';
import { takesKeys, type Access, type Schemas } from './operation';
import { identify, keyIn, type Credentials, type Origins, type Visitor } from './visitor';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    visitor: Visitor | undefined;
  }
}

const READS = new Set(['GET', 'HEAD']);

export function signedIn({ visitor }: Pick<FastifyRequest, 'visitor'>): Visitor {
  if (!visitor) throw new ShopError(401, 'unauthenticated', msg('Please sign in to continue.'));
  return visitor;
}

function notForThisKey(): ShopError {
  return new ShopError(403, 'forbidden', msg('This API key does not allow this.'));
}

export function refuseIfPasskeyNeeded({ passkeyNeeded }: Pick<Visitor, 'passkeyNeeded'>): void {
  if (passkeyNeeded)
    throw new ShopError(
      403,
      'passkey_needed',
      msg(
        'This account needs a passkey. Please sign in to the back office. A program must use an API key.',
      ),
    );
}

export function requirePermission(
  request: Pick<FastifyRequest, 'visitor'>,
  permission: Permission,
): void {
  const { role } = signedIn(request);
  if (may(role, permission)) return;
  if (typeof role !== 'string') throw notForThisKey();
  refuseIfPasskeyNeeded(signedIn(request));
  if (permission === 'team')
    throw new ShopError(
      403,
      'forbidden',
      msg('Only a superadmin can do this, from the back office.'),
    );
  throw new ShopError(
    403,
    'forbidden',
    isStaff(role)
      ? msg("Your role does not allow this. Please ask the shop's owner.")
      : msg("Only the shop's staff can do this, from the back office."),
  );
}

export function enforceAccess(
  app: FastifyInstance,
  origins: Origins,
  credentials: Credentials,
): void {
  app.decorateRequest('visitor');

  app.addHook('onRoute', (route) => {
    const { method, url, config } = route;
    if (!config?.access && method !== 'OPTIONS') {
      throw new Error(`${String(method)} ${url} does not declare who may call it.`);
    }
    const { response, packerSees } = (route.schema ?? {}) as Schemas;
    if (config?.access !== 'pack' || !response) return;
    if (!packerSees) throw new Error(`${String(method)} ${url} does not list what a packer sees.`);
    route.preSerialization = (request, reply, answer, done) => {
      const isForPacker = reply.statusCode < 300 && !may(request.visitor?.role, 'orders');
      if (isForPacker) reply.serializer(JSON.stringify).type('application/json; charset=utf-8');
      done(null, isForPacker ? packerSees.parse(answer) : answer);
    };
  });

  // Before the body is read, so that a stranger cannot make the server take an upload.
  app.addHook('onRequest', async (request, reply) => {
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public') return;
    reply.header('cache-control', 'no-store');
    request.visitor = await identify(request.headers, origins, credentials);
    const schema = (request.routeOptions.schema ?? {}) as Schemas;
    if (keyIn(request.headers)) {
      if (!request.visitor)
        throw new ShopError(
          401,
          'unauthenticated',
          msg('This API key is wrong or was removed, or was sent from a browser.'),
        );
      if (!takesKeys(access, schema)) throw notForThisKey();
      // It checks out as a guest, or all its shoppers would share one account.
      if (access === 'optional' && !READS.has(request.method)) request.visitor = undefined;
    }
    if (access === 'user') signedIn(request);
    else if (access !== 'optional')
      for (const needed of [access, ...(schema.alsoNeeds ?? [])])
        requirePermission(request, needed);
  });
}

/** The member of staff who sends a request, and its idempotency key. */
export interface Sender {
  actorId: string;
  key?: string;
}

export function senderOf(request: Pick<FastifyRequest, 'visitor' | 'headers'>): Sender {
  return { actorId: signedIn(request).userId, key: request.headers['idempotency-key']?.toString() };
}
