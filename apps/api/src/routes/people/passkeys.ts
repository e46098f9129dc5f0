import { msg, t } from '@pallu/messages';
import { isStaff, MINUTE } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  arePasskeysRequired,
  askForPasskey,
  countRecoveryCodes,
  getUser,
  listPasskeyHolders,
  listPasskeys,
  passkeyHostOf,
  presentUser,
  userReplySchema,
} from '../../modules/people/accounts';
import { toIsoTime } from '../../platform/clock';
import { ShopError } from '../../platform/errors';
import {
  callerOf,
  idParams,
  internal,
  messageSchema,
  refuseIfPasskeyNeeded,
  requiredText,
  signedIn,
  timeSchema,
  type Api,
  type RateLimit,
} from '../../platform/http';
import {
  addPasskey,
  beginPasskey,
  clearPasskeys,
  proveByRecoveryCode,
  removePasskey,
  renewRecoveryCodes,
  requirePasskeys,
  signInWithPasskey,
} from '../../workflows/people/change-passkeys';
import { handOverSession } from './sign-in';

const CALLS_PER_IP: RateLimit = { name: 'passkey', max: 300, window: 10 * MINUTE };
const CODE_GUESSES: RateLimit = { name: 'recovery-code', max: 5, window: 15 * MINUTE };

const optionsSchema = z.looseObject({}).describe("WebAuthn's options, as JSON");
const answerSchema = z
  .looseObject({ id: requiredText(1400) })
  .describe("The browser's credential, as JSON");
const codesSchema = z.object({
  recoveryCodes: z.array(z.string()).describe('They are given only now'),
});
const passkeySchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    isStranded: z.boolean().describe('It was made when the back office had another host name'),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.nullable(),
  })
  .meta({ id: 'Passkey' });

function signInRoutes(app: Api, shop: Shop): void {
  const { db, limiter } = shop;

  app.get(
    '/api/auth/passkey',
    internal('optional', 'getPasskeyUse', 'Whether anyone signs in to this shop with a passkey', {
      response: { 200: z.object({ inUse: z.boolean() }) },
    }),
    async () => ({ inUse: (await listPasskeyHolders(db)).length > 0 }),
  );

  app.post(
    '/api/auth/passkey/options',
    internal('optional', 'beginPasskeySignIn', 'A challenge that can be answered once', {
      response: { 200: optionsSchema },
    }),
    async ({ network }) => {
      await limiter.count(CALLS_PER_IP, network);
      return { ...(await askForPasskey(shop)) };
    },
  );

  app.post(
    '/api/auth/passkey',
    internal('optional', 'signInWithPasskey', 'Signs staff in and sets the cookie', {
      body: z.object({ answer: answerSchema }),
      response: { 200: userReplySchema },
    }),
    async ({ body, network, visitor }, reply) => {
      await limiter.count(CALLS_PER_IP, network);
      const { user, token } = await signInWithPasskey(shop, visitor, body.answer);
      await handOverSession(shop, reply, user.id, token);
      return { user: presentUser(user) };
    },
  );
}

function ownRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  /** Staff, even while their role waits for a passkey. Never the storefront, where a flaw could add its own. */
  function onRequest(request: FastifyRequest, _reply: unknown, done: () => void): void {
    const { role, passkeyNeeded } = signedIn(request);
    const isWaiting =
      passkeyNeeded && ['admin', 'script'].includes(callerOf(request.headers, config));
    if (!isStaff(role) && !isWaiting)
      throw new ShopError(
        403,
        'forbidden',
        msg("Only the shop's staff can do this, from the back office."),
      );
    done();
  }
  const forStaff = <Options>(options: Options): Options => ({ ...options, onRequest });

  app.post(
    '/api/auth/recovery-code',
    forStaff(
      internal('user', 'useRecoveryCode', 'Proves this sign-in without the passkey', {
        body: z.object({ code: requiredText(40) }),
        response: { 200: userReplySchema },
      }),
    ),
    async (request, reply) => {
      const user = await getUser(db, signedIn(request).userId);
      // Counted against the password, so that a new one shakes off whoever stole the old.
      await limiter.count(CODE_GUESSES, user.passwordHash);
      const token = await proveByRecoveryCode(shop, signedIn(request), request.body.code);
      await handOverSession(shop, reply, user.id, token);
      return { user: presentUser(user) };
    },
  );

  app.get(
    '/api/passkeys',
    forStaff(
      internal('user', 'listPasskeys', "The caller's own passkeys", {
        response: { 200: z.object({ passkeys: z.array(passkeySchema), codesLeft: z.int() }) },
      }),
    ),
    async (request) => {
      const visitor = signedIn(request);
      refuseIfPasskeyNeeded(visitor);
      const passkeys = (await listPasskeys(db, visitor.userId)).map((each) => ({
        _id: each.id,
        name: each.name,
        isStranded: each.host !== passkeyHostOf(shop),
        createdAt: toIsoTime(each.createdAt),
        lastUsedAt: each.lastUsedAt === null ? null : toIsoTime(each.lastUsedAt),
      }));
      return { passkeys, codesLeft: await countRecoveryCodes(db, visitor.userId) };
    },
  );

  app.post(
    '/api/passkeys/options',
    forStaff(
      internal('user', 'beginPasskey', 'What a browser needs to make a passkey', {
        response: { 200: optionsSchema },
      }),
    ),
    async (request) => {
      await limiter.count(CALLS_PER_IP, request.network);
      return { ...(await beginPasskey(shop, signedIn(request))) };
    },
  );

  app.post(
    '/api/passkeys',
    forStaff(
      internal('user', 'addPasskey', 'Keeps a new passkey. The first brings recovery codes', {
        body: z.object({ name: requiredText(40), answer: answerSchema }),
        response: { 201: codesSchema },
      }),
    ),
    async (request, reply) => {
      const visitor = signedIn(request);
      const { recoveryCodes, token } = await addPasskey(shop, visitor, request.body);
      if (token) await handOverSession(shop, reply, visitor.userId, token);
      reply.code(201);
      return { recoveryCodes };
    },
  );

  app.delete(
    '/api/passkeys/:id',
    forStaff(
      internal('user', 'removePasskey', "Removes one, and ends the caller's other sign-ins", {
        params: idParams,
        response: { 200: messageSchema },
      }),
    ),
    async (request) => {
      await removePasskey(shop, signedIn(request), request.params.id);
      return { message: t('Removed') };
    },
  );

  app.post(
    '/api/passkeys/recovery-codes',
    forStaff(
      internal('user', 'renewRecoveryCodes', 'Makes new codes in place of the old', {
        response: { 200: codesSchema },
      }),
    ),
    async (request) => ({ recoveryCodes: await renewRecoveryCodes(shop, signedIn(request)) }),
  );
}

function teamRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.get(
    '/api/team/passkeys',
    internal('team', 'getTeamPasskeys', 'Who has a passkey, and whether all staff must', {
      response: { 200: z.object({ required: z.boolean(), userIds: z.array(z.string()) }) },
    }),
    async () => ({
      required: await arePasskeysRequired(db),
      userIds: await listPasskeyHolders(db),
    }),
  );

  app.put(
    '/api/team/passkeys',
    internal('team', 'requirePasskeys', 'Says whether all staff must have a passkey', {
      body: z.object({ required: z.boolean() }),
      response: { 200: messageSchema },
    }),
    async (request) => {
      await requirePasskeys(shop, signedIn(request), request.body.required);
      return { message: t('Saved') };
    },
  );

  app.delete(
    '/api/team/passkeys/:id',
    internal('team', 'clearPasskeys', "Removes a helper's passkeys, and signs her out", {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async (request) => {
      await clearPasskeys(shop, signedIn(request), request.params.id);
      return { message: t('Removed') };
    },
  );
}

export function passkeyRoutes(app: Api, shop: Shop): void {
  signInRoutes(app, shop);
  ownRoutes(app, shop);
  teamRoutes(app, shop);
}
