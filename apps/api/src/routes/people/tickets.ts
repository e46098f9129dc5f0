import { msg, say, together } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { getUser } from '../../modules/people/accounts';
import {
  listTickets,
  openTicket,
  setTicketStatus,
  ticketSchema,
  ticketStatusSchema,
} from '../../modules/people/tickets';
import { personNameSchema } from '../../modules/site/places';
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
      response: { 201: z.object({ ticketNumber: z.string(), message: z.string() }) },
    }),
    async ({ body, network, visitor }, reply) => {
      await limiter.count(TICKETS_PER_IP, network);
      await limiter.count(TICKETS_PER_SENDER, `${body.email} ${network}`);
      const { message, ...to } = body;
      const user = visitor && (await getUser(db, visitor.userId));
      const proven = user?.email === to.email && user.emailVerifiedAt !== null;
      const { number, mailed } = await db.transact(async (tx) => {
        const { number } = await openTicket(tx, body);
        return {
          number,
          ...(await recordEvent(shop, tx, { type: 'ticket-opened', to, number, message, proven })),
        };
      });
      const { email } = to;
      const copy = proven
        ? msg('A copy is on its way to {email}.', { email })
        : msg('A receipt is on its way to {email}.', { email });
      reply.code(201);
      return {
        ticketNumber: number,
        message: say(
          together([msg('Thank you. Your ticket number is {number}.', { number }), mailed && copy]),
        ),
      };
    },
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
