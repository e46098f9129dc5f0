import { msg } from '@pallu/messages';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  holdsPersonalData,
  nextNumber,
  selectPage,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { timeSchema } from '../../../platform/http';
import { newId } from '../../../platform/ids';

interface Enquiry {
  name: string;
  email: string;
  phone: string;
  message: string;
}

interface TicketRow extends Enquiry {
  id: string;
  number: number;
  resolvedAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    tickets: TicketRow;
  }
}
holdsPersonalData('tickets', { by: { phone: ['phones'], email: ['emails'] } });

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
    status: ticketStatusSchema,
    createdAt: timeSchema,
  })
  .meta({ id: 'Ticket' });
type Ticket = z.output<typeof ticketSchema>;

function present({ id, number, resolvedAt, createdAt, ...enquiry }: TicketRow): Ticket {
  const status = resolvedAt === null ? 'open' : 'resolved';
  return {
    _id: id,
    number: `T-${1000 + number}`,
    ...enquiry,
    status,
    createdAt: toIsoTime(createdAt),
  };
}

export async function openTicket(tx: Tx, enquiry: Enquiry): Promise<Ticket> {
  const number = await nextNumber(tx, 'ticket');
  const row = { ...enquiry, id: newId(), number, resolvedAt: null, createdAt: tx.now };
  await tx.insertInto('tickets').values(row).execute();
  return present(row);
}

export async function setTicketStatus(tx: Tx, id: string, status: TicketStatus): Promise<Ticket> {
  const row = await tx
    .updateTable('tickets')
    .set({ resolvedAt: status === 'resolved' ? tx.now : null })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound(msg('Ticket not found'));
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
