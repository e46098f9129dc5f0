import { compareText, inParts, unique } from '../../../platform/collections';
import { selectAmong, type Reader } from '../../../platform/db';
import type { Document } from './tables';

/** The product or add-on behind an order's line, as it is today. */
interface Coded {
  productId: string;
  addOnId: string | null;
  name: string;
  hsn: string;
}

export async function currentCodes(db: Reader, lineIds: string[]): Promise<Map<string, Coded>> {
  const rows = await selectAmong(unique(lineIds), (batch) =>
    db
      .selectFrom('orderLines')
      .innerJoin('products', 'products.id', 'orderLines.productId')
      .leftJoin('addOns', 'addOns.id', 'orderLines.addOnId')
      .select(['orderLines.id', 'orderLines.productId', 'orderLines.addOnId'])
      .select((eb) => [
        eb.fn.coalesce('addOns.name', 'products.name').as('name'),
        eb.fn.coalesce('addOns.hsn', 'products.hsn').as('hsn'),
      ])
      .where('orderLines.id', 'in', batch),
  );
  return new Map(rows.map(({ id, ...coded }) => [id, coded]));
}

/** A line that was issued without a code takes the one that its product has since been given. */
export async function withLaterCodes(
  db: Reader,
  documents: Document[],
): Promise<{ documents: Document[]; lacking: Omit<Coded, 'hsn'>[] }> {
  const uncoded = documents.flatMap(({ taxMode, lines }) =>
    taxMode === 'gst' ? lines.filter(({ hsn }) => !hsn) : [],
  );
  const codes = await currentCodes(
    db,
    uncoded.map(({ lineId }) => lineId),
  );
  const lacking = [...codes.values()].flatMap(({ hsn, ...item }) =>
    hsn ? [] : [[item.addOnId ?? item.productId, item] as const],
  );
  const coded: Document[] = [];
  for await (const some of inParts(documents, 500)) {
    for (const document of some) {
      const lines = document.lines.map((line) => ({
        ...line,
        hsn: line.hsn || (codes.get(line.lineId)?.hsn ?? ''),
      }));
      coded.push({ ...document, lines });
    }
  }
  const byName = [...new Map(lacking)].sort(
    ([leftId, left], [rightId, right]) =>
      compareText(left.name.toLowerCase(), right.name.toLowerCase()) ||
      compareText(leftId, rightId),
  );
  return { documents: coded, lacking: byName.map(([, item]) => item) };
}
