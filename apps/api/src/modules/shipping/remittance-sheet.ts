import { msg, t } from '@pallu/messages';
import { MAX_PRICE, toPaise, unformatNumbers } from '@pallu/rules';
import { invalid } from '../../platform/errors';
import { parseRupees, readTable, recogniserOf } from '../../platform/sheets';

const MAX_REMITTANCE_ROWS = 2000;

/* eslint-disable pallu/words -- As couriers spell them */
const HEADINGS = {
  trackingNumber: [
    ...[
      'AWB',
      'Waybill',
      'Air Waybill',
      'Tracking',
      'Consignment',
      'Article',
      'Docket',
      'CN',
    ].flatMap((name) => [name, `${name} Number`, `${name} No`, `${name} Code`, `${name} ID`]),
  ],
  // What the shopper paid comes before what is left of it once the courier has taken its charges.
  amount: [
    'Collected Amount',
    'Amount Collected',
    'COD Collected',
    'COD Amount',
    'COD Value',
    'COD',
    'Order Value',
    'Amount',
    'Remitted Amount',
    'Amount Remitted',
    'Remittance Amount',
  ],
  reference: ['UTR', 'UTR Number', 'UTR No', 'Bank Reference', 'Payment Reference'],
  status: ['Remittance Status', 'Payment Status', 'Status'],
};
/* eslint-enable pallu/words */

const UNPAID = /pending|scheduled|unpaid|\bnot\b|\bdue\b|on hold|failed/i;
/** A courier's report of all its parcels looks like a remittance sheet, but for this. */
const UNDELIVERED = /\brto\b|return|undelivered|transit|out for|pick|cancel|lost/i;
/** As Excel saves a long number that it showed shortened. */
const SHORTENED = /^\d([.,]\d+)?e\+?\d+$/i;

const countKnown = recogniserOf(HEADINGS);
const countNumbers = recogniserOf({ trackingNumber: HEADINGS.trackingNumber });

/** In a cell of its own, a number's digits may be grouped by spaces or points too. */
function bareNumber(cell: string): string {
  return /^\d{1,3}([\s.]\d{3}){2,}$/.test(cell) ? cell.replace(/\D/g, '') : unformatNumbers(cell);
}

export interface RemittanceRow {
  /** As a spreadsheet numbers it. */
  row: number;
  trackingNumber: string;
  amount: number;
  reference: string;
  /** Why the row cannot be used. */
  fault?: string;
  /** The sheet lists it, but its money has not been sent. */
  isPending: boolean;
}

/** A courier's list of the parcels whose cash it has sent. */
export async function readRemittanceSheet(
  content: Buffer,
): Promise<{ rows: RemittanceRow[]; amountColumn: string }> {
  // A sheet of payouts, with no parcels, may stand beside the one that is wanted.
  const { table } = await readTable(content, (cells) => countNumbers(cells) && countKnown(cells));
  const columns = table.match(HEADINGS);
  if (!columns.trackingNumber)
    throw invalid(
      'file',
      msg('This sheet has no column of tracking numbers. Give that column the heading "AWB".'),
    );
  if (!columns.amount)
    throw invalid(
      'file',
      msg('This sheet has no column of amounts. Give that column the heading "COD Amount".'),
    );
  if (table.rows.length > MAX_REMITTANCE_ROWS)
    throw invalid(
      'file',
      msg('This sheet has more than {most} rows. Split it into smaller ones.', {
        most: MAX_REMITTANCE_ROWS.toLocaleString('en-IN'),
      }),
    );
  const read = table.reader(columns);

  const rows = table.rows.flatMap((row): RemittanceRow[] => {
    const cell = (field: keyof typeof HEADINGS): string =>
      (read(row, field) ?? '')
        .replace(/^'|^="(.*)"$/, '$1')
        .replace(/\p{C}/gu, '')
        .slice(0, 100);
    const [trackingNumber, status] = [bareNumber(cell('trackingNumber')), cell('status')];
    // Until there is one, its cell may say "NA" or "-".
    const utr = /[1-9]/.test(cell('reference')) ? bareNumber(cell('reference')) : '';
    // A line of totals.
    if (!/\d/.test(trackingNumber)) return [];
    const rupees = parseRupees(cell('amount')) ?? -1;
    const isAmount = rupees >= 0 && rupees <= MAX_PRICE;
    const faults = [
      table.isShifted(row) &&
        t('This row has more cells than there are headings. Look for a comma inside a number.'),
      SHORTENED.test(trackingNumber) &&
        t(
          "Excel has shortened this tracking number. Upload the courier's own file, without saving it again.",
        ),
      UNDELIVERED.test(status) &&
        t('The sheet marks it "{status}", so no cash was collected.', { status }),
      !isAmount && t('"{value}" is not an amount.', { value: cell('amount') }),
    ];
    return [
      {
        row: row.number,
        trackingNumber,
        amount: isAmount ? toPaise(rupees) : 0,
        // A shortened one would pass for a second payout, beside the same row of the courier's own file.
        reference: SHORTENED.test(utr) ? '' : utr,
        fault: faults.find((fault) => fault !== false),
        isPending: UNPAID.test(status) || (Boolean(columns.reference) && !utr),
      },
    ];
  });
  if (rows.length === 0) throw invalid('file', msg('This sheet has no tracking numbers.'));
  return { rows, amountColumn: columns.amount };
}
