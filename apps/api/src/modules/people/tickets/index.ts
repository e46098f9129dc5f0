import { msg } from '@pallu/messages';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  fromJson,
  holdsPersonalData,
  nextNumber,
  selectPage,
  toJson,
  type Json,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { timeSchema } from '../../../platform/http';
import { newId, newToken } from '../../../platform/ids';

interface Enquiry {
  name: string;
  email: string;
  phone: string;
  message: string;
}

interface TicketRow extends Enquiry {
  id: string;
  number: number;
  /** Of the sender's private page. One from before there were such pages gets it with its first answer. */
  token: string | null;
  locale: string;
  answers: Json<{ text: string; at: number }[]>;
  resolvedAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    tickets: TicketRow;
  }
}
holdsPersonalData('tickets', { by: { phone: ['phones'], email: ['emails'] }, withheld: ['token'] });

export const ticketStatusSchema = z.enum(['open', 'resolved']);
type TicketStatus = z.output<typeof ticketStatusSchema>;

export const ticketSchema = z
  .object({
    _id: z.string(),
    number: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    message: z.string(),
    answers: z.array(z.object({ text: z.string(), at: timeSchema })),
    status: ticketStatusSchema,
    createdAt: timeSchema,
  })
  .meta({ id: 'Ticket' });
type Ticket = z.output<typeof ticketSchema>;

export const ticketPageSchema = ticketSchema
  .pick({ number: true, message: true, answers: true, status: true, createdAt: true })
  .meta({ id: 'TicketPage' });

const MOST_ANSWERS = 50;
const NO_TICKET = msg('Ticket not found');

function present({
  id,
  number,
  token,
  locale,
  answers,
  resolvedAt,
  createdAt,
  ...enquiry
}: TicketRow): Ticket {
  const status = resolvedAt === null ? 'open' : 'resolved';
  return {
    _id: id,
    number: `T-${1000 + number}`,
    ...enquiry,
    answers: fromJson(answers).map(({ text, at }) => ({ text, at: toIsoTime(at) })),
    status,
    createdAt: toIsoTime(createdAt),
  };
}

export async function openTicket(
  tx: Tx,
  enquiry: Enquiry,
  locale: string,
): Promise<{ number: string; token: string }> {
  const number = await nextNumber(tx, 'ticket');
  const token = newToken();
  const row: TicketRow = {
    ...enquiry,
    id: newId(),
    number,
    token,
    locale,
    answers: toJson([]),
    resolvedAt: null,
    createdAt: tx.now,
  };
  await tx.insertInto('tickets').values(row).execute();
  return { number: present(row).number, token };
}

/** Without her name, phone and email, since the link may be passed on. */
export async function readTicketPage(
  db: Reader,
  token: string,
): Promise<z.output<typeof ticketPageSchema>> {
  const row = await db
    .selectFrom('tickets')
    .selectAll()
    .where('token', '=', token)
    .executeTakeFirst();
  if (!row) throw notFound(NO_TICKET);
  const { number, message, answers, status, createdAt } = present(row);
  return { number, message, answers, status, createdAt };
}

/** The same words twice in a row are one answer, and are not `isNew`. */
export async function answerTicket(
  tx: Tx,
  id: string,
  text: string,
): Promise<{ ticket: Ticket; token: string; locale: string; isNew: boolean }> {
  const row = await tx
    .selectFrom('tickets')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!row) throw notFound(NO_TICKET);
  const earlier = fromJson(row.answers);
  const isNew = earlier.at(-1)?.text !== text;
  if (isNew && earlier.length >= MOST_ANSWERS)
    throw conflict(
      'too_many',
      msg('A ticket can have at most {most} answers.', { most: MOST_ANSWERS }),
    );
  const changes = {
    token: row.token ?? newToken(),
    answers: toJson(isNew ? [...earlier, { text, at: tx.now }] : earlier),
  };
  await tx.updateTable('tickets').set(changes).where('id', '=', id).execute();
  return {
    ticket: present({ ...row, ...changes }),
    token: changes.token,
    locale: row.locale,
    isNew,
  };
}

export async function setTicketStatus(tx: Tx, id: string, status: TicketStatus): Promise<Ticket> {
  const row = await tx
    .updateTable('tickets')
    .set({ resolvedAt: status === 'resolved' ? tx.now : null })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound(NO_TICKET);
  return present(row);
}

export async function listTickets(
  db: Reader,
  paging: Paging,
  status?: TicketStatus,
): Promise<Page<Ticket>> {
  let query = db.selectFrom('tickets').selectAll().orderBy('number', 'desc');
  if (status) query = query.where('resolvedAt', status === 'open' ? 'is' : 'is not', null);
  const { items, total } = await selectPage(query, paging);
  return { items: items.map(present), total };
}

interface Sender {
  phones: string[];
  emails: string[];
}

export async function ticketsFrom(db: Reader, { phones, emails }: Sender): Promise<Ticket[]> {
  const rows = await db
    .selectFrom('tickets')
    .selectAll()
    .where((eb) =>
      eb.or([
        ...phones.map((each) => eb('phone', '=', each)),
        ...emails.map((each) => eb('email', '=', each)),
      ]),
    )
    .orderBy('number')
    .execute();
  return rows.map(present);
}
