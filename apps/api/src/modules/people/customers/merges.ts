import { fromJson, toJson, type Tx } from '../../../platform/db';
import { revise } from './edits';
import { getCustomer, mergedInto } from './records';
import type { CustomerRow } from './tables';

type Field = keyof CustomerRow;

const BUSINESS: Field[] = ['gstin', 'businessName', 'billingAddress', 'isBusinessLearnt'];
const SHARED: Field[] = [
  'name',
  'email',
  'note',
  'prepaidOnly',
  'blocked',
  'reseller',
  ...BUSINESS,
];

function giftsOf({ gave }: CustomerRow): { fields: Field[]; records: string[] } {
  return gave ? fromJson(gave) : { fields: [], records: [] };
}

/** Fills the kept record's blanks from the other, adds its note, and says which fields it gave. */
async function fill(
  tx: Tx,
  kept: CustomerRow,
  other: CustomerRow,
  among: Field[],
): Promise<Field[]> {
  const isWanted = (field: Field): boolean =>
    field === 'note'
      ? !kept.note.includes(other.note)
      : !kept[BUSINESS.includes(field) ? 'gstin' : field];
  const fields = among.filter((field) => other[field] && isWanted(field));
  await revise(tx, kept, {
    ...Object.fromEntries(fields.map((field) => [field, other[field]])),
    ...(fields.includes('note') && { note: `${kept.note}\n${other.note}`.trim() }),
    activeAt: Math.max(kept.activeAt, other.activeAt),
  });
  return fields;
}

/** Both are locked. The other stays as a pointer, so that its key leads here and the merge can be undone. */
export async function absorbCustomer(tx: Tx, kept: CustomerRow, other: CustomerRow): Promise<void> {
  const records = await mergedInto(tx, other.id);
  for (const record of records) await revise(tx, record, { mergedInto: kept.id });
  const fields = await fill(tx, kept, other, SHARED);
  const gave = toJson({ fields, records: records.map(({ id }) => id) });
  await revise(tx, other, { mergedInto: kept.id, gave });
}

/** Takes back what it gave, unless the seller has changed that since. Gives the records that leave. */
export async function separateCustomer(
  tx: Tx,
  kept: CustomerRow,
  merged: CustomerRow,
): Promise<CustomerRow[]> {
  const { fields, records } = giftsOf(merged);
  const blanked = fields.filter((field) => field !== 'note' && kept[field] === merged[field]);
  // First, or its reseller's link would end with the kept record's.
  await revise(tx, merged, { mergedInto: null, gave: null });
  await revise(tx, kept, {
    ...Object.fromEntries(
      blanked.map((field) => [field, typeof kept[field] === 'number' ? 0 : '']),
    ),
    ...(fields.includes('note') && {
      note: kept.note.replace(merged.note, '').replace(/\n\n/, '\n').trim(),
    }),
  });
  const leaving = [merged];
  for (const other of await mergedInto(tx, kept.id)) {
    if (records.includes(other.id)) {
      await revise(tx, other, { mergedInto: merged.id });
      leaving.push(other);
      continue;
    }
    // A block that this one has too must stay.
    const given = await fill(tx, await getCustomer(tx, kept.id), other, blanked);
    const before = giftsOf(other);
    await revise(tx, other, { gave: toJson({ ...before, fields: [...before.fields, ...given] }) });
  }
  return leaving;
}
