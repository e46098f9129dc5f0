import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { personNameSchema } from '../../modules/people/accounts';
import { queueMail } from '../../modules/people/notices';
import {
  listTickets,
  openTicket,
  setTicketStatus,
  ticketSchema,
  ticketStatusSchema,
} from '../../modules/people/tickets';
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
import { sellerEmail } from '../../workflows/people/seller-email';

const TICKETS_PER_IP: RateLimit = { name: 'contact', max: 30, window: HOUR };
// The copy goes to whatever email is typed, so this also keeps the form from being used to spam.
const TICKETS_PER_EMAIL: RateLimit = { name: 'contact-email', max: 5, window: HOUR };

export function ticketRoutes(app: Api, { db, config, limiter, mailer }: Shop): void {
  app.post(
    '/api/contact',
    operation('public', 'contactSeller', 'Opens a ticket and mails a copy to the sender', {
      body: z.object({
        name: personNameSchema,
        email: emailSchema,
        phone: orBlank(phoneSchema).default(''),
        message: requiredText(5000),
      }),
      response: { 201: z.object({ ticketNumber: z.string(), message: z.string() }) },
    }),
    async ({ body, ip }, reply) => {
      await limiter.count(TICKETS_PER_IP, ip);
      await limiter.count(TICKETS_PER_EMAIL, body.email);
      const ticketNumber = await db.transact(async (tx) => {
        const { number } = await openTicket(tx, body);
        await queueMail(tx, mailer, {
          to: body.email,
          subject: `We have your message (ticket ${number})`,
          paragraphs: [
            `Your ticket number is ${number}. Please quote it if you write again. This is what you sent:`,
            body.message,
          ],
        });
        await queueMail(tx, mailer, {
          to: await sellerEmail(tx),
          replyTo: body.email,
          subject: `New message (ticket ${number})`,
          paragraphs: [[body.name, body.email, body.phone].join('\n').trim(), body.message],
          action: { label: 'Open the back office', url: `${config.adminUrl}/admin/tickets` },
        });
        return number;
      });
      const copy = mailer ? ` A copy is on its way to ${body.email}.` : '';
      reply.code(201);
      return { ticketNumber, message: `Thank you. Your ticket number is ${ticketNumber}.${copy}` };
    },
  );

  app.get(
    '/api/tickets',
    operation('staff', 'listTickets', 'Messages from the contact form, newest first', {
      querystring: pagingQuery.extend({ status: ticketStatusSchema.optional() }),
      response: { 200: z.array(ticketSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await listTickets(db, pagingOf(query), query.status)),
  );

  app.patch(
    '/api/tickets/:id',
    operation('staff', 'updateTicket', 'Resolves or reopens a ticket', {
      params: idParams,
      body: z.object({ status: ticketStatusSchema }),
      response: { 200: ticketSchema },
    }),
    ({ params, body }) => db.transact((tx) => setTicketStatus(tx, params.id, body.status)),
  );
}
