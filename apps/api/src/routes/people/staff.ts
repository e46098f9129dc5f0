import { msg, t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  createUser,
  getUser,
  hashPassword,
  newPasswordSchema,
  presentUser,
  userReplySchema,
} from '../../modules/people/accounts';
import {
  activityKindSchema,
  activitySchema,
  listActivity,
  recordActivity,
} from '../../modules/people/activity';
import {
  createInvitation,
  invitedRoleSchema,
  openInvitations,
  requireInvitation,
  withdrawInvitation,
  type Invitation,
} from '../../modules/people/staff';
import { personNameSchema } from '../../modules/site/places';
import { toIsoTime } from '../../platform/clock';
import {
  idParams,
  messageSchema,
  operation,
  pagingOf,
  pagingQuery,
  phoneSchema,
  sendPage,
  signedIn,
  timeSchema,
  tokenSchema,
  type Api,
} from '../../platform/http';
import { acceptInvitation, wordRole } from '../../workflows/people/change-staff';
import { signIn } from './sign-in';

const invitationSchema = z
  .object({ _id: z.string(), name: z.string(), role: invitedRoleSchema, expiresAt: timeSchema })
  .meta({ id: 'Invitation' });

const body = z.object({ token: tokenSchema });

function present({ id, name, role, expiresAt }: Invitation): z.output<typeof invitationSchema> {
  return { _id: id, name, role, expiresAt: toIsoTime(expiresAt) };
}

export function staffRoutes(app: Api, shop: Shop): void {
  const { db, clock, config } = shop;

  app.get(
    '/api/invitations',
    operation('team', 'listInvitations', 'Invitations that can still be accepted', {
      response: { 200: z.array(invitationSchema) },
    }),
    async () => (await openInvitations(db, clock.now())).map(present),
  );

  app.post(
    '/api/invitations',
    operation(
      'team',
      'inviteStaff',
      'Makes a link by which one person can join the staff, within three days',
      {
        body: z.object({ name: personNameSchema, role: invitedRoleSchema }),
        response: {
          201: invitationSchema.extend({ url: z.string().describe('It is given only now') }),
        },
      },
    ),
    async (request, reply) => {
      const { name, role } = request.body;
      const invitedBy = signedIn(request).userId;
      const invitation = await db.transact(async (tx) => {
        await recordActivity(
          tx,
          invitedBy,
          'role',
          msg('Invited {name} as {role}', { name, role: wordRole(role) }),
        );
        return createInvitation(tx, { name, role, invitedBy });
      });
      reply.code(201);
      return { ...present(invitation), url: `${config.adminUrl}/join?token=${invitation.token}` };
    },
  );

  app.delete(
    '/api/invitations/:id',
    operation('team', 'withdrawInvitation', 'Makes a link useless', {
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => withdrawInvitation(tx, params.id));
      return { message: t('Invitation withdrawn') };
    },
  );

  app.post(
    '/api/invitations/check',
    operation('optional', 'checkInvitation', 'What a link offers', {
      body,
      response: { 200: invitationSchema },
    }),
    async ({ body: { token }, visitor }) =>
      present(await requireInvitation(db, token, clock.now(), visitor?.userId)),
  );

  app.post(
    '/api/invitations/accept',
    operation('user', 'acceptInvitation', "Gives the signed-in user the link's role", {
      body,
      response: { 200: userReplySchema },
    }),
    async (request) => {
      const { userId } = signedIn(request);
      await db.transact((tx) => acceptInvitation(tx, userId, request.body.token));
      return { user: presentUser(await getUser(db, userId)) };
    },
  );

  app.post(
    '/api/invitations/join',
    operation(
      'public',
      'joinByPhone',
      'Makes an account with a phone and no email, gives it the role, and signs in',
      {
        body: body.extend({
          name: personNameSchema,
          phone: phoneSchema,
          password: newPasswordSchema,
        }),
        response: { 201: userReplySchema },
      },
    ),
    async ({ body: { token, password, ...person } }, reply) => {
      await requireInvitation(db, token, clock.now());
      const passwordHash = await hashPassword(password);
      const user = await db.transact(async (tx) => {
        const { id } = await createUser(tx, { ...person, email: '', passwordHash, role: 'user' });
        await acceptInvitation(tx, id, token);
        return getUser(tx, id);
      });
      await signIn(shop, reply, user.id);
      reply.code(201);
      return { user: presentUser(user) };
    },
  );

  app.get(
    '/api/activity',
    operation(
      'team',
      'listActivity',
      'Who changed prices, settings, refunds and roles, newest first',
      {
        querystring: pagingQuery.extend({ kind: activityKindSchema.optional() }),
        response: { 200: z.array(activitySchema) },
      },
    ),
    async ({ query: { kind, ...paging } }, reply) =>
      sendPage(reply, await listActivity(db, kind, pagingOf(paging))),
  );
}
