import { isLanguage, msg, t } from '@pallu/messages';
import { askFor, isStaff, MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  addEmail,
  beginEmailVerification,
  changeProfile,
  checkCredentials,
  findUserByEmail,
  getUser,
  hashPassword,
  listStaff,
  newPasswordSchema,
  passkeyNeededBy,
  passwordMatches,
  passwordSchema,
  presentUser,
  rememberSource,
  replacePassword,
  userReplySchema,
  userSchema,
} from '../../modules/people/accounts';
import { personNameSchema } from '../../modules/site/places';
import { invalid, ShopError } from '../../platform/errors';
import {
  clearCookie,
  emailSchema,
  idSchema,
  messageSchema,
  operation,
  orBlank,
  phoneSchema,
  refuseIfPasskeyNeeded,
  signedIn,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';
import { setRole, wordRole } from '../../workflows/people/change-staff';
import { deleteAccount } from '../../workflows/people/delete-account';
import { givePhone } from '../../workflows/people/give-phone';
import { rememberCaller, signIn, sourceOf } from './sign-in';

const PASSWORD_CHANGES: RateLimit = { name: 'change-password', max: 10, window: 15 * MINUTE };

const response = { 200: messageSchema };

export function userRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  app.patch(
    '/api/users/profile',
    operation('user', 'updateProfile', "Sets the user's name, phone number or language", {
      body: z
        .object({
          name: personNameSchema,
          phone: orBlank(phoneSchema),
          locale: z
            .string()
            .refine(isLanguage, { error: () => t('The shop does not have this language.') }),
        })
        .partial(),
      response: { 200: userReplySchema },
    }),
    async (request) => {
      if ((request.body.name ?? request.body.phone) !== undefined)
        refuseIfPasskeyNeeded(signedIn(request));
      const changes = {
        ...request.body,
        phone: request.body.phone === '' ? null : request.body.phone,
      };
      const user = await db.transact((tx) => changeProfile(tx, signedIn(request).userId, changes));
      return { user: presentUser(user) };
    },
  );

  app.patch(
    '/api/users/change-password',
    operation('user', 'changePassword', 'Changes the password and ends other sign-ins', {
      body: z.object({ currentPassword: passwordSchema, newPassword: newPasswordSchema }),
      response,
    }),
    async (request) => {
      const { userId, sessionId } = signedIn(request);
      refuseIfPasskeyNeeded(signedIn(request));
      await limiter.count(PASSWORD_CHANGES, sessionId);
      const user = await getUser(db, userId);
      if (!(await passwordMatches(request.body.currentPassword, user.passwordHash))) {
        throw invalid('currentPassword', msg('Your current password is not right.'));
      }
      const passwordHash = await hashPassword(request.body.newPassword);
      await db.transact(async (tx) => {
        await replacePassword(tx, userId, passwordHash, sessionId);
        await rememberSource(tx, userId, sourceOf(shop, request));
      });
      return { message: t('Password updated') };
    },
  );

  app.post(
    '/api/users/add-email',
    operation(
      'user',
      'addEmail',
      "Gives an email and a password to an account made by a code. Another account's join the two",
      {
        body: z.object({ email: emailSchema, password: newPasswordSchema }),
        response: { 200: userReplySchema },
      },
    ),
    async (request, reply) => {
      refuseIfPasskeyNeeded(signedIn(request));
      const { userId, sessionId } = signedIn(request);
      await limiter.count(PASSWORD_CHANGES, sessionId);
      const { email, password } = request.body;
      const [own, other] = [await getUser(db, userId), await findUserByEmail(db, email)];
      // A helper who joined by phone has a password, which a sign-in alone must not replace.
      if (isStaff(own.role) && !own.email && !(await passwordMatches(password, own.passwordHash)))
        throw invalid('password', msg('Your current password is not right.'));
      if (other && !own.email && own.provenPhone) {
        const phone = own.provenPhone;
        await checkCredentials(db, limiter, request.body, sourceOf(shop, request)).catch(
          (error: unknown) => {
            if (!(error instanceof ShopError && error.status === 401)) throw error;
            throw invalid(
              'password',
              msg(
                "Another account has this email. If it is yours, type that account's password to join the two.",
              ),
            );
          },
        );
        const byPassword = { userId: other.id, role: other.role, provedAt: null };
        refuseIfPasskeyNeeded({ passkeyNeeded: await passkeyNeededBy(db, byPassword) });
        const joined = await db.transact((tx) => givePhone(tx, other.id, phone));
        await signIn(shop, reply, other.id);
        return { user: presentUser(joined) };
      }
      const passwordHash = await hashPassword(password);
      const user = await db.transact(async (tx) => {
        const changed = await addEmail(tx, userId, { email, passwordHash });
        await recordEvent(shop, tx, await beginEmailVerification(tx, changed));
        return changed;
      });
      await rememberCaller(shop, reply, userId);
      return { user: presentUser(user) };
    },
  );

  app.delete(
    '/api/users/delete',
    operation('user', 'deleteAccount', 'Deletes the account; its orders and invoices stay', {
      response,
    }),
    async (request, reply) => {
      refuseIfPasskeyNeeded(signedIn(request));
      await db.transact((tx) => deleteAccount(tx, signedIn(request).userId));
      clearCookie(reply, config, 'session');
      return { message: t('Account deleted') };
    },
  );

  app.patch(
    '/api/users/update-role',
    operation('team', 'updateRole', "Sets an account's role. `user` removes it from the staff", {
      body: z.object({
        email: emailSchema.optional(),
        userId: idSchema.optional().describe('In place of `email`'),
        role: z.enum(['user', 'packer', 'admin']),
      }),
      response,
    }),
    async (request) => {
      const { role, ...who } = request.body;
      if (!who.userId && !who.email) throw invalid('email', askFor('email'));
      const login = await db.transact((tx) => setRole(tx, signedIn(request).userId, who, role));
      return { message: t('{login} is now {role}.', { login, role: wordRole(role) }) };
    },
  );

  app.get(
    '/api/users/admins',
    operation('team', 'listAdmins', 'Everyone with a staff role', {
      response: { 200: z.array(userSchema) },
    }),
    async () => (await listStaff(db)).map(presentUser),
  );
}
