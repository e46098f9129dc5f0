import { nameOfLine } from '@pallu/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import { fromJson, type Page, type Paging, type Reader } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { nationalDigits } from '../../../platform/phones';
import type { WaiterRow } from './store';

const NAMED = 50;

export const waitingListSchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    path: z.string().describe('On the storefront'),
    productId: z.string().nullable(),
    lotId: z.string().nullable(),
    waiting: z.number(),
    told: z.number().describe('In the last 30 days'),
    people: z
      .array(
        z.object({
          _id: z.string(),
          phone: z.string(),
          email: z.string(),
          since: timeSchema,
          told: z.boolean(),
        }),
      )
      .describe(`The first ${NAMED}, those who still wait first`),
  })
  .meta({ id: 'WaitingList' });
type WaitingList = z.output<typeof waitingListSchema>;

export function contactOfWaiter({ key, email }: WaiterRow): { phone: string; email: string } {
  return { phone: key === email ? '' : nationalDigits(key), email };
}

/** What is waited for, and its page. */
export async function describeWait(
  db: Reader,
  { productId, variantId, lotId }: WaiterRow,
): Promise<{ name: string; path: string }> {
  if (lotId !== null) {
    const { sheet, slug } = await db
      .selectFrom('lots')
      .select(['sheet', 'slug'])
      .where('id', '=', lotId)
      .executeTakeFirstOrThrow();
    return { name: fromJson(sheet).title, path: `/lot/${encodeURIComponent(slug ?? '')}` };
  }
  const { name, slug, title } = await db
    .selectFrom('products')
    .leftJoin('variants', (join) => join.on('variants.id', '=', variantId ?? ''))
    .select(['name', 'slug', 'title'])
    .where('products.id', '=', productId)
    .executeTakeFirstOrThrow();
  const path = `/product/${encodeURIComponent(slug)}`;
  return {
    name: nameOfLine({ name, variantTitle: title }),
    path: title ? `${path}?variant=${variantId ?? ''}` : path,
  };
}

/** The most wanted first. */
export async function listWaitingLists(
  db: Reader,
  { page, limit }: Paging,
): Promise<Page<WaitingList>> {
  const subjects = await db
    .selectFrom('waiters')
    .select([
      'subject',
      sql<number>`count(*) - count(told_at)`.as('waiting'),
      sql<number>`count(told_at)`.as('told'),
    ])
    .groupBy('subject')
    .orderBy('waiting', 'desc')
    .orderBy('subject', 'desc')
    .execute();
  const items: WaitingList[] = [];
  for (const { subject, waiting, told } of subjects.slice((page - 1) * limit, page * limit)) {
    const rows = await db
      .selectFrom('waiters')
      .selectAll()
      .where('subject', '=', subject)
      .orderBy(sql`told_at is not null`)
      .orderBy('id')
      .limit(NAMED)
      .execute();
    const [first] = rows;
    if (!first) continue;
    const people = rows.map((row) => ({
      _id: row.id,
      ...contactOfWaiter(row),
      since: toIsoTime(row.createdAt),
      told: row.toldAt !== null,
    }));
    const { productId, lotId } = first;
    const wanted = await describeWait(db, first);
    items.push({ _id: subject, ...wanted, productId, lotId, waiting, told, people });
  }
  return { items, total: subjects.length };
}
