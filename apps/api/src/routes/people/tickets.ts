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
const TICKETS_PER_SENDER: RateLimit = { name: 'contact-sender', max: 5, window: HOUR };
// The copy goes to whatever email is typed. Past this the ticket is still taken, without one.
const COPIES_PER_EMAIL: RateLimit = { name: 'contact-copy', max: 5, window: HOUR };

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
    async ({ body, network }, reply) => {
      await limiter.count(TICKETS_PER_IP, network);
      await limiter.count(TICKETS_PER_SENDER, `${body.email} ${network}`);
      const copyMailer = (await limiter.tryCount(COPIES_PER_EMAIL, body.email))
        ? undefined
        : mailer;
      const ticketNumber = await db.transact(async (tx) => {
        const { number } = await openTicket(tx, body);
        await queueMail(tx, copyMailer, {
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
      const copy = copyMailer ? ` A copy is on its way to ${body.email}.` : '';
      reply.code(201);
      return { ticketNumber, message: `Thank you. Your ticket number is ${ticketNumber}.${copy}` };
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
