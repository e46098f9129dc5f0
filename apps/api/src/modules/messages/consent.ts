import { msg } from '@pallu/messages';
import { compiledOnce, type Reader, type Tx } from '../../platform/db';
import { storeWords } from '../../platform/stored-words';
import { MARKETING_EVENTS } from './audiences';
import type { EventType } from './events';
import type { ConsentRow } from './tables';
import { templateFor } from './templates';

type Purpose = ConsentRow['purpose'];
type Consent = Record<Purpose, ConsentRow['status']>;

export const STOPPED = storeWords(msg('The shopper has asked for no WhatsApp messages.'));

/** None for a code, or for an answer to what the shopper has just written. */
export function consentNeededFor(event: EventType): Purpose | undefined {
  if (MARKETING_EVENTS.includes(event)) return 'marketing';
  return templateFor(event)?.topic && 'orders';
}

const selectConsents = compiledOnce((db, phone: string) =>
  db.selectFrom('consents').selectAll().where('phone', '=', phone),
);

/** Phones are E.164 throughout. */
export async function consentOf(db: Reader, phone: string): Promise<Consent> {
  const rows = await selectConsents(db, phone);
  const statusOf = (purpose: Purpose): ConsentRow['status'] =>
    rows.find((row) => row.purpose === purpose)?.status ?? 'unasked';
  return { orders: statusOf('orders'), marketing: statusOf('marketing') };
}

/** The source of a consent that covers one piece or lot, and no broadcast. */
export const WAITING_LIST = 'waiting-list';

function offersIn(row?: Pick<ConsentRow, 'status' | 'source'>): ConsentRow['status'] {
  return !row || row.source === WAITING_LIST ? 'unasked' : row.status;
}

/** Whether a phone has agreed to broadcasts. */
export async function offersOf(db: Reader, phone: string): Promise<ConsentRow['status']> {
  const query = db.selectFrom('consents').selectAll().where('phone', '=', phone);
  return offersIn(await query.where('purpose', '=', 'marketing').executeTakeFirst());
}

/** The phones that have agreed to broadcasts, or stopped them. */
export async function listOffers(db: Reader): Promise<Map<string, ConsentRow['status']>> {
  const rows = await db
    .selectFrom('consents')
    .select(['phone', 'status', 'source'])
    .where('purpose', '=', 'marketing')
    .orderBy('phone')
    .execute();
  const said = rows.filter((row) => offersIn(row) !== 'unasked');
  return new Map(said.map(({ phone, status }) => [phone, status]));
}

/** On the seller's word. False, and nothing changes, if that would lift a STOP. */
export async function noteOffers(tx: Tx, phone: string, agreed: boolean): Promise<boolean> {
  const before = await offersOf(tx, phone);
  if (before === 'stopped') return !agreed;
  if (agreed === (before === 'granted')) return true;
  const status = agreed ? 'granted' : 'unasked';
  const fields = { status, source: 'seller', changedAt: tx.now } as const;
  await tx
    .insertInto('consents')
    .values({ phone, purpose: 'marketing', ...fields, saidAt: 0 })
    .onConflict((row) =>
      row
        .columns(['phone', 'purpose'])
        .doUpdateSet(fields)
        .where('consents.status', '<>', 'stopped'),
    )
    .execute();
  return true;
}

/** From a form, in which anyone can type any phone. So it never lifts a STOP. */
export async function grantConsent(
  tx: Tx,
  phone: string,
  purpose: Purpose,
  source: string,
): Promise<void> {
  const fields = { status: 'granted', source, changedAt: tx.now } as const;
  await tx
    .insertInto('consents')
    .values({ phone, purpose, ...fields, saidAt: 0 })
    .onConflict((row) =>
      row
        .columns(['phone', 'purpose'])
        .doUpdateSet(fields)
        .where('consents.status', '=', 'unasked'),
    )
    .execute();
}

/** Undoes what `grantConsent` did for this source. What the phone has said since stays. */
export async function takeBackConsent(tx: Tx, phone: string, source: string): Promise<void> {
  await tx.deleteFrom('consents').where('phone', '=', phone).where('source', '=', source).execute();
}

/**
 * From the phone itself. What was said last holds, in whatever order the news comes; in a tie, a stop.
 * Gives whether these wishes now hold.
 */
export async function obeyPhone(
  tx: Tx,
  phone: string,
  wishes: Partial<Consent>,
  saidAt: number,
): Promise<boolean> {
  for (const [purpose, status] of Object.entries(wishes) as [Purpose, ConsentRow['status']][]) {
    const fields = { status, source: 'whatsapp', changedAt: tx.now, saidAt };
    await tx
      .insertInto('consents')
      .values({ phone, purpose, ...fields })
      .onConflict((row) =>
        row
          .columns(['phone', 'purpose'])
          .doUpdateSet(fields)
          .where('consents.saidAt', status === 'stopped' ? '<=' : '<', saidAt),
      )
      .execute();
  }
  const { orders, marketing } = await consentOf(tx, phone);
  if (orders === 'stopped' || marketing === 'stopped')
    await tx
      .updateTable('messages')
      .set({ status: 'dropped', reason: STOPPED })
      .where('recipient', '=', phone)
      .where('status', '=', 'waiting')
      .$if(orders !== 'stopped', (query) => query.where('event', 'in', MARKETING_EVENTS))
      .execute();
  return orders === (wishes.orders ?? orders) && marketing === (wishes.marketing ?? marketing);
}
