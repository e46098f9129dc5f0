import { t } from '@pallu/messages';
import { HOUR, MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  beginEmailVerification,
  checkCredentials,
  createUser,
  emailTaken,
  endSession,
  findUserByEmail,
  getUser,
  hashPassword,
  passkeyNeededBy,
  passwordSchema,
  presentUser,
  registrationSchema,
  setUpOwner,
  userReplySchema,
  userSchema,
} from '../../modules/people/accounts';
import {
  clearCookie,
  messageSchema,
  operation,
  requiredText,
  signedIn,
  tokenSchema,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';
import { rememberCaller, signIn, sourceOf } from './sign-in';

// Limits by IP are loose, because a mobile carrier puts many shoppers behind one.
const SIGN_INS_PER_IP: RateLimit = { name: 'sign-in', max: 300, window: 10 * MINUTE };
const REGISTRATIONS_PER_IP: RateLimit = { name: 'register', max: 200, window: HOUR };

export function authRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  app.post(
    '/api/auth/register',
    operation('public', 'register', 'Creates an account; it does not sign in', {
      body: registrationSchema,
      response: { 201: userReplySchema.extend({ message: z.string() }) },
    }),
    async ({ body: { name, email, password }, network }, reply) => {
      await limiter.count(REGISTRATIONS_PER_IP, network);
      // Spares the hashing; `createUser` has the last word.
      if (await findUserByEmail(db, email)) throw emailTaken();
      const passwordHash = await hashPassword(password);
      const user = await db.transact(async (tx) => {
        const created = await createUser(tx, { name, email, passwordHash, role: 'user' });
        await recordEvent(shop, tx, await beginEmailVerification(tx, created));
        return created;
      });
      await rememberCaller(shop, reply, user.id);
      reply.code(201);
      return { user: presentUser(user), message: t('Account created. Please sign in.') };
    },
  );

  app.post(
    '/api/auth/login',
    operation('public', 'login', 'Signs in and sets the cookie', {
      body: z.object({
        email: requiredText(254).describe('An email address, or the phone saved on the account'),
        password: passwordSchema,
      }),
      response: { 200: userReplySchema },
    }),
    async (request, reply) => {
      await limiter.count(SIGN_INS_PER_IP, request.network);
      const user = await checkCredentials(db, limiter, request.body, sourceOf(shop, request));
      await signIn(shop, reply, user.id);
      const session = { userId: user.id, role: user.role, provedAt: null };
      return { user: { ...presentUser(user), passkeyNeeded: await passkeyNeededBy(db, session) } };
    },
  );

  app.post(
    '/api/auth/logout',
    operation('optional', 'logout', 'Ends this sign-in', { response: { 200: messageSchema } }),
    async ({ visitor }, reply) => {
      if (visitor) await db.transact((tx) => endSession(tx, visitor.sessionId));
      clearCookie(reply, config, 'session');
      return { message: t('Signed out') };
    },
  );

  app.get(
    '/api/auth/me',
    operation('user', 'getMe', 'The signed-in user', { response: { 200: userReplySchema } }),
    async (request) => ({ user: presentUser(await getUser(db, signedIn(request).userId)) }),
  );

  app.get(
    '/api/auth/session',
    operation('optional', 'getSession', 'The signed-in user, or null for a guest', {
      response: { 200: z.object({ user: userSchema.nullable() }) },
    }),
    async ({ visitor }) => ({
      user: visitor
        ? {
            ...presentUser(await getUser(db, visitor.userId)),
            passkeyNeeded: visitor.passkeyNeeded,
          }
        : null,
    }),
  );

  app.post(
    '/api/auth/setup',
    operation('public', 'setUpOwner', 'Creates the first superadmin, signed in', {
      body: registrationSchema.extend({ token: tokenSchema }),
      response: { 201: userReplySchema },
    }),
    async ({ body: { token, ...owner } }, reply) => {
      const user = await db.transact((tx) => setUpOwner(tx, token, owner));
      await signIn(shop, reply, user.id);
      reply.code(201);
      return { user: presentUser(user) };
    },
  );
}
