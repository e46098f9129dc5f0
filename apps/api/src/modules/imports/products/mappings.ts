import {
  fromJson,
  holdsNoPersonalData,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { sha256 } from '../../../platform/ids';
import { PROBLEM_HEADING } from '../../../platform/sheets';
import { mappingSchema, type Mapping } from './formats/sheet-fields';

declare module '../../../platform/db/tables' {
  interface Tables {
    columnMappings: { headingsHash: string; mapping: Json<Mapping> };
  }
}
holdsNoPersonalData('columnMappings');

/** The same headings in another order are the same kind of file. */
function hashOf(headings: string[]): string {
  return sha256(JSON.stringify(headings.filter((each) => each !== PROBLEM_HEADING).sort()));
}

export async function recallMapping(db: Reader, headings: string[]): Promise<Mapping | undefined> {
  const row = await db
    .selectFrom('columnMappings')
    .select('mapping')
    .where('headingsHash', '=', hashOf(headings))
    .executeTakeFirst();
  // One that an earlier release should not have taken is asked for again.
  return row && mappingSchema.safeParse(fromJson(row.mapping)).data;
}

export async function rememberMapping(tx: Tx, headings: string[], chosen: Mapping): Promise<void> {
  const mapping = toJson(chosen);
  await tx
    .insertInto('columnMappings')
    .values({ headingsHash: hashOf(headings), mapping })
    .onConflict((row) => row.column('headingsHash').doUpdateSet({ mapping }))
    .execute();
}
