import { chunks } from '../../../platform/collections';
import { erasePersonalData, holdsNoPersonalData, type Person, type Tx } from '../../../platform/db';
import { enqueue } from '../../../platform/jobs';
import { erasePicturesJob, stemIn } from '../../site/media';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** Only ids, so that a restore can erase again whichever rows its backup still has. */
    erasures: { id: string; tableName: string };
  }
}
holdsNoPersonalData('erasures');

export async function erasePerson(tx: Tx, person: Person): Promise<void> {
  const { pictures, rows } = await erasePersonalData(tx, person);
  if (pictures.length > 0) await enqueue(tx, erasePicturesJob, { stems: pictures.map(stemIn) });
  for (const { table, id } of rows)
    if (table === 'customers') tx.announce('customer.deleted', { customerId: id });
  for (const batch of chunks(rows, 500))
    await tx
      .insertInto('erasures')
      .values(batch.map(({ table, id }) => ({ id, tableName: table })))
      .onConflict((row) => row.doNothing())
      .execute();
}
