import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import { holdsNoPersonalData, type Reader, type Tx } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { wordsOf } from './words';

declare module '../../../platform/db/tables' {
  interface Tables {
    missedSearches: { words: string; times: number; lastAt: number };
  }
}
holdsNoPersonalData('missedSearches');

const KEPT = 500;
/** An email or a phone number, typed into the wrong box. */
const PERSONAL = /@|(\d[\s-]?){8}/;

export const missedSearchSchema = z
  .object({ words: z.string(), times: z.number(), lastAt: timeSchema })
  .meta({ id: 'MissedSearch' });

/** Nothing about who searched is kept. Past the limit, the longest unrepeated make room. */
export async function noteMissedSearch(tx: Tx, typed: string): Promise<void> {
  const words = wordsOf(typed).join(' ');
  if (words.length < 3 || PERSONAL.test(typed)) return;
  await tx.lock('missed-searches');
  await tx
    .insertInto('missedSearches')
    .values({ words, times: 1, lastAt: tx.now })
    .onConflict((row) =>
      row
        .column('words')
        .doUpdateSet((eb) => ({ times: eb('missedSearches.times', '+', 1), lastAt: tx.now })),
    )
    .execute();
  const newest = tx
    .selectFrom('missedSearches')
    .select('words')
    .orderBy('lastAt', 'desc')
    .limit(KEPT);
  await tx.deleteFrom('missedSearches').where('words', 'not in', newest).execute();
}

export async function listMissedSearches(
  db: Reader,
): Promise<z.output<typeof missedSearchSchema>[]> {
  const rows = await db
    .selectFrom('missedSearches')
    .selectAll()
    .orderBy('times', 'desc')
    .orderBy('lastAt', 'desc')
    .orderBy('words')
    .execute();
  return rows.map((row) => ({ ...row, lastAt: toIsoTime(row.lastAt) }));
}

export async function forgetMissedSearch(tx: Tx, words: string): Promise<void> {
  await tx.deleteFrom('missedSearches').where('words', '=', words).execute();
}
