import { sum } from '../../platform/collections';
import type { Typesetter } from '../../platform/pdf';
import { collectOf, formatPaise, worthOf } from '../orders';
import type { ParcelToPrint } from './pick-list';

/** An invoice, or a credit note against one. */
interface Paper {
  number: string;
  total: number;
  originalId: string | null;
}

type Row = [label: string, paise: number];

/** The steps from the papers that travel with a parcel to what its label asks for. */
function rowsOf({ order, shipmentId, lines }: ParcelToPrint, papers: Paper[]): Row[] {
  const billed = papers.map(({ number, total, originalId }): Row =>
    originalId ? [`Credit note ${number}`, -total] : [`Bill ${number}`, total],
  );
  const worth = worthOf(order, lines);
  const paid = worth - collectOf(order, shipmentId);
  const others: Row[] = [
    ['Not in this parcel', worth - sum(billed, ([, paise]) => paise)],
    [paid > 0 ? 'Paid or taken off before' : 'Other amounts due', -paid],
  ];
  return [...billed, ...others.filter(([, paise]) => paise !== 0)];
}

/** Only where one invoice does not say it all. Returns the height at which it ends. */
export function writeParcelSum(
  page: Typesetter,
  parcel: ParcelToPrint,
  papers: Paper[],
  top: number,
): number {
  const rows = rowsOf(parcel, papers);
  const collect = collectOf(parcel.order, parcel.shipmentId);
  const isWhole = papers.length === 1 && papers[0]?.total === worthOf(parcel.order, parcel.lines);
  if (isWhole && (collect === 0 || collect === papers[0]?.total)) return top;
  const write = (y: number, [label, paise]: Row, bold = false): number => {
    page.write(label, page.left, y, page.width, { bold });
    return page.write(formatPaise(paise), page.left, y, page.width, { bold, align: 'right' }) + 2;
  };
  const end = rows.reduce((y, row) => write(y, row), top);
  page.rule(end + 1);
  return write(end + 5, ['To pay for this parcel', collect], true) + 16;
}
