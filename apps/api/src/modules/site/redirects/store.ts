import { msg } from '@pallu/messages';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import {
  contains,
  holdsNoPersonalData,
  selectPage,
  type Page,
  type Paging,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { timeSchema } from '../../../platform/http';
import { sourceOf, splitLink, targetOf } from './paths';

declare module '../../../platform/db/tables' {
  interface Tables {
    redirects: { path: string; target: string };
    missedLinks: { path: string; times: number; lastAt: number };
  }
}
holdsNoPersonalData('redirects', 'missedLinks');

/** Browsers give up at about twenty. */
export const MAX_HOPS = 10;
const MAX_LINK_LENGTH = 800;
const MISSES_KEPT = 500;
/** Scanners and browsers ask for these by themselves. */
const NOISE = /\.(?!html?$)\w{2,5}$|\/\.|^\/wp-|^\/(?:api|admin|cgi-bin|checkouts?)(?:\/|$)|@/;

export const redirectSchema = z
  .object({ from: z.string(), to: z.string() })
  .meta({ id: 'Redirect' });
export type Redirect = z.output<typeof redirectSchema>;

export const missedLinkSchema = z
  .object({ path: z.string(), times: z.number(), lastAt: timeSchema })
  .meta({ id: 'MissedLink' });

export function tidyRedirect(written: Redirect, shopUrl: string): Redirect {
  const from = sourceOf(written.from);
  if (from === '/')
    throw invalid('from', msg('Please give the old link, such as /pages/our-story.'));
  if (from.length > MAX_LINK_LENGTH) throw invalid('from', msg('The old link is too long.'));
  return { from, to: targetOf(written.to, shopUrl) };
}

export async function readTarget(db: Reader, source: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('redirects')
    .select('target')
    .where('path', '=', source)
    .executeTakeFirst();
  return row?.target;
}

/** Where a link leads: by its path and query, or else by its path alone. */
export async function findTarget(
  link: string,
  read: (source: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  return (await read(sourceOf(link))) ?? read(splitLink(link).path);
}

/** `pending` are redirects that are not written yet. */
export async function refuseLoop(
  db: Reader,
  { from, to }: Redirect,
  pending = new Map<string, string>(),
): Promise<void> {
  const read = async (source: string): Promise<string | undefined> =>
    source === from ? to : (pending.get(source) ?? readTarget(db, source));
  let link: string | undefined = to;
  for (let hops = 0; link?.startsWith('/'); hops++) {
    if (hops === MAX_HOPS)
      throw invalid(
        'to',
        msg('This would lead round in a loop, or through too many other redirects.'),
      );
    link = await findTarget(link, read);
  }
}

/** Taken before checking for a loop, so that two halves of one cannot be saved at once. */
export function lockRedirects(tx: Tx): Promise<void> {
  return tx.lock('redirects');
}

/** Null removes it. */
export async function setRedirect(tx: Tx, path: string, target: string | null): Promise<void> {
  await tx.deleteFrom('redirects').where('path', '=', path).execute();
  if (target) await tx.insertInto('redirects').values({ path, target }).execute();
}

export async function listRedirects(
  db: Reader,
  q: string,
  paging: Paging,
): Promise<Page<Redirect>> {
  const query = db
    .selectFrom('redirects')
    .select(['path as from', 'target as to'])
    .where((eb) => eb.or([contains('path', q), contains('target', q)]))
    .orderBy('path');
  return selectPage(query, paging);
}

/** Nothing about the visitor is kept, nor the query, which may hold a token. The rarest make room. */
export async function noteMissedLink(tx: Tx, link: string): Promise<void> {
  const { path } = splitLink(link);
  if (NOISE.test(path) || path === '/' || path.length > 300) return;
  await tx.lock('missed-links');
  const commonest = tx
    .selectFrom('missedLinks')
    .select('path')
    .orderBy('times', 'desc')
    .orderBy('lastAt', 'desc')
    .limit(MISSES_KEPT);
  await tx.deleteFrom('missedLinks').where('path', 'not in', commonest).execute();
  await tx
    .insertInto('missedLinks')
    .values({ path, times: 1, lastAt: tx.now })
    .onConflict((row) =>
      row
        .column('path')
        .doUpdateSet((eb) => ({ times: eb('missedLinks.times', '+', 1), lastAt: tx.now })),
    )
    .execute();
}

export async function listMissedLinks(db: Reader): Promise<z.output<typeof missedLinkSchema>[]> {
  const rows = await db
    .selectFrom('missedLinks')
    .selectAll()
    .orderBy('times', 'desc')
    .orderBy('lastAt', 'desc')
    .orderBy('path')
    .execute();
  return rows.map((row) => ({ ...row, lastAt: toIsoTime(row.lastAt) }));
}

export async function forgetMissedLink(tx: Tx, path: string): Promise<void> {
  await tx.deleteFrom('missedLinks').where('path', '=', path).execute();
}
