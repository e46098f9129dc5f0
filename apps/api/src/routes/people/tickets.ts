import { msg, say, together } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { getUser } from '../../modules/people/accounts';
import {
  answerTicket,
  listTickets,
  openTicket,
  readTicketPage,
  setTicketStatus,
  ticketPageSchema,
  ticketSchema,
  ticketStatusSchema,
} from '../../modules/people/tickets';
import { personNameSchema } from '../../modules/site/places';
import { localeFor, readSettings } from '../../modules/site/settings';
import {
  emailSchema,
  idParams,
  operation,
  orBlank,
  pagingOf,
  pagingQuery,
  phoneSchema,
  requiredText,
  sendPage,
  tokenSchema,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';

const TICKETS_PER_IP: RateLimit = { name: 'contact', max: 30, window: HOUR };
const TICKETS_PER_SENDER: RateLimit = { name: 'contact-sender', max: 5, window: HOUR };

export function ticketRoutes(app: Api, shop: Shop): void {
  const { db, limiter } = shop;

  app.post(
    '/api/contact',
    operation('optional', 'contactSeller', 'Opens a ticket and mails its number to the sender', {
      body: z.object({
        name: personNameSchema,
        email: emailSchema,
        phone: orBlank(phoneSchema).default(''),
        message: requiredText(5000),
      }),
      response: {
        201: z.object({
          ticketNumber: z.string(),
          token: z.string().describe('Of her private page'),
          message: z.string(),
        }),
      },
    }),
    async ({ body, network, visitor }, reply) => {
      await limiter.count(TICKETS_PER_IP, network);
      await limiter.count(TICKETS_PER_SENDER, `${body.email} ${network}`);
      const { message, ...to } = body;
      const user = visitor && (await getUser(db, visitor.userId));
      const proven = user?.email === to.email && user.emailVerifiedAt !== null;
      const { number, token, mailed } = await db.transact(async (tx) => {
        const opened = await openTicket(tx, body, localeFor(await readSettings(tx)));
        return {
          ...opened,
          ...(await recordEvent(shop, tx, {
            type: 'ticket-opened',
            to,
            ...opened,
            message,
            proven,
          })),
        };
      });
      const { email } = to;
      const copy = proven
        ? msg('A copy is on its way to {email}.', { email })
        : msg('A receipt is on its way to {email}.', { email });
      reply.code(201);
      return {
        ticketNumber: number,
        token,
        message: say(
          together([msg('Thank you. Your ticket number is {number}.', { number }), mailed && copy]),
        ),
      };
    },
  );

  app.get(
    '/api/tickets/by-token/:token',
    operation('public', 'getTicketPage', 'What she wrote, and the answers', {
      params: z.object({ token: tokenSchema }),
      response: { 200: ticketPageSchema },
    }),
    ({ params }, reply) => {
      reply.header('cache-control', 'no-store');
      return readTicketPage(db, params.token);
    },
  );

  app.post(
    '/api/tickets/:id/answers',
    operation(
      'customers',
      'answerTicket',
      "Adds an answer to the sender's page, and mails it to her",
      {
        params: idParams,
        body: z.object({ text: requiredText(5000) }),
        response: { 200: ticketSchema },
      },
    ),
    ({ params, body: { text } }) =>
      db.transact(async (tx) => {
        const { ticket, token, locale, isNew } = await answerTicket(tx, params.id, text);
        const { name, email, number } = ticket;
        if (isNew)
          await recordEvent(shop, tx, {
            type: 'ticket-answered',
            to: { name, email, locale },
            number,
            token,
            text,
          });
        return ticket;
      }),
  );

  app.get(
    '/api/tickets',
    operation('customers', 'listTickets', 'Messages from the contact form, newest first', {
      querystring: pagingQuery.extend({ status: ticketStatusSchema.optional() }),
      response: { 200: z.array(ticketSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await listTickets(db, pagingOf(query), query.status)),
  );

  app.patch(
    '/api/tickets/:id',
    operation('customers', 'updateTicket', 'Resolves or reopens a ticket', {
      params: idParams,
      body: z.object({ status: ticketStatusSchema }),
      response: { 200: ticketSchema },
    }),
    ({ params, body }) => db.transact((tx) => setTicketStatus(tx, params.id, body.status)),
  );
}
