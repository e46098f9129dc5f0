import { msg } from '@pallu/messages';
import { toIsoTime } from '../../../platform/clock';
import {
  holdsPersonalData,
  selectPage,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import { whoIsAt } from '../customers';

declare module '../../../platform/db/tables' {
  interface Tables {
    subscribers: {
      email: string;
      token: string;
      /** The language in which she joined. Empty if that is not known. */
      locale: string;
      subscribedAt: number;
      unsubscribedAt: number | null;
    };
  }
}
holdsPersonalData('subscribers', { by: { email: ['emails'] }, withheld: ['token'] });

export interface Subscriber {
  email: string;
  subscribedAt: string;
  unsubscribeUrl: string;
}

export function unsubscribeUrl(shopUrl: string, token: string): string {
  return `${shopUrl}/unsubscribe?token=${token}`;
}

/** For a mail program's own button. */
export function oneClickUrl(apiUrl: string, token: string): string {
  return `${apiUrl}/api/newsletter/one-click?token=${token}`;
}

/** Nothing for one who has left. */
export function findSubscriber(db: Reader, email: string): Promise<{ token: string } | undefined> {
  return db
    .selectFrom('subscribers')
    .select('token')
    .where('email', '=', email)
    .where('unsubscribedAt', 'is', null)
    .executeTakeFirst();
}

/** Since this email joined, one of hers has left. Their records may have been merged only later. */
export async function hasLeftSince(db: Reader, email: string, hers: string[]): Promise<boolean> {
  if (hers.every((each) => each === email)) return false;
  const rows = await db.selectFrom('subscribers').selectAll().where('email', 'in', hers).execute();
  const joinedAt = rows.find((row) => row.email === email)?.subscribedAt ?? 0;
  return rows.some(({ unsubscribedAt }) => (unsubscribedAt ?? 0) > joinedAt);
}

/** Each subscriber's locale, by email. */
export async function listSubscribed(db: Reader): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('subscribers')
    .select(['email', 'locale'])
    .where('unsubscribedAt', 'is', null)
    .orderBy('email')
    .execute();
  return new Map(rows.map(({ email, locale }) => [email, locale]));
}

/** Returns the subscriber's token, or nothing if the email is on the list already. */
export async function subscribe(
  tx: Tx,
  email: string,
  locale: string,
): Promise<string | undefined> {
  const added = await tx
    .insertInto('subscribers')
    .values({ email, locale, token: newToken(), subscribedAt: tx.now })
    .onConflict((row) =>
      row
        .column('email')
        .doUpdateSet({ locale, subscribedAt: tx.now, unsubscribedAt: null })
        .where('subscribers.unsubscribedAt', 'is not', null),
    )
    .returning('token')
    .executeTakeFirst();
  return added?.token;
}

/** For consent that was given elsewhere. It never lifts an unsubscribe, and says whether the email was new. */
export async function addSubscriber(tx: Tx, email: string): Promise<boolean> {
  const added = await tx
    .insertInto('subscribers')
    .values({ email, locale: '', token: newToken(), subscribedAt: tx.now })
    .onConflict((row) => row.column('email').doNothing())
    .returning('email')
    .execute();
  return added.length > 0;
}

/** Undoes `addSubscriber`. An unsubscribe is remembered. */
export async function removeSubscriber(tx: Tx, email: string): Promise<void> {
  await tx
    .deleteFrom('subscribers')
    .where('email', '=', email)
    .where('unsubscribedAt', 'is', null)
    .execute();
}

/** It covers her other addresses too, or the next broadcast would go to one of those. */
export async function unsubscribe(tx: Tx, token: string): Promise<void> {
  const query = tx.selectFrom('subscribers').select('email').where('token', '=', token);
  const subscriber = await query.executeTakeFirst();
  if (!subscriber) throw notFound(msg('This unsubscribe link is not valid.'));
  await tx
    .updateTable('subscribers')
    .set({ unsubscribedAt: tx.now })
    .where('email', 'in', (await whoIsAt(tx, subscriber.email)).addresses)
    .execute();
}

export async function listSubscribers(
  db: Reader,
  paging: Paging,
  shopUrl: string,
): Promise<Page<Subscriber>> {
  const query = db
    .selectFrom('subscribers')
    .selectAll()
    .where('unsubscribedAt', 'is', null)
    .orderBy('subscribedAt', 'desc')
    .orderBy('email');
  const { items, total } = await selectPage(query, paging);
  return {
    total,
    items: items.map(({ email, subscribedAt, token }) => ({
      email,
      subscribedAt: toIsoTime(subscribedAt),
      unsubscribeUrl: unsubscribeUrl(shopUrl, token),
    })),
  };
}
