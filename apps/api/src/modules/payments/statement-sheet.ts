import { msg, type Phrase } from '@pallu/messages';
import { toPaise, unformatNumbers } from '@pallu/rules';
import { unique } from '../../platform/collections';
import { invalid } from '../../platform/errors';
import { parseDays, parseRupees, readTable, recogniserOf, type Table } from '../../platform/sheets';

/* eslint-disable pallu/words -- As banks spell them */
const HEADINGS = {
  day: ['Txn Date', 'Transaction Date', 'Tran Date', 'Date', 'Post Date', 'Value Date', 'Value Dt'],
  narration: [
    'Narration',
    'Description',
    'Transaction Remarks',
    'Particulars',
    'Transaction Particulars',
    'Transaction Details',
    'Details',
    'Remarks',
  ],
  reference: [
    'Chq./Ref.No.',
    'Ref No./Cheque No.',
    'Chq/Ref Number',
    'Reference No',
    'Ref No',
    'UTR',
  ],
  credit: [
    'Credit',
    'Credits',
    'Credit Amount',
    'Credit Amt',
    'Cr Amount',
    'Deposit',
    'Deposits',
    'Deposit Amount',
    'Deposit Amt',
    'Cr',
  ],
  amount: ['Amount', 'Transaction Amount', 'Withdrawal (Dr)/Deposit (Cr)'],
  balance: ['Balance', 'Closing Balance'],
};
const SIDE = ['Dr/Cr', 'Cr/Dr', 'Debit/Credit', 'Credit/Debit', 'Type', 'Transaction Type'];
/* eslint-enable pallu/words */

const countKnown = recogniserOf(HEADINGS, { side: SIDE });
const countNarrations = recogniserOf({ narration: HEADINGS.narration });
const countSides = recogniserOf({ side: SIDE });

/** Twelve digits before an @ are a phone, in the payer's UPI address. */
const IN_NARRATION = /(?<![\da-z])\d{12}(?![\da-z]|(?:-\d)?@)/gi;
/** Where a match can only take a tick away, a doubtful one is the safe one. */
const ANY_REFERENCE = /(?<=(?<!\d)0{0,4})\d{12}(?!\d)/g;
/** Any other status puts its row in doubt. */
const CAME =
  /^(?:-|n\/?a|(?:(?:transaction|payment) )?success(?:ful)?|completed?|approved|captured|processed|posted|cleared|settled|paid|credited|received)?$/i;
/** Under whatever heading. */
const DID_NOT_COME = /^(?:failed|failure|declined|pending|reversal|reversed|refund|refunded)$/i;
const ENDED_BADLY = /fail|unsuccess|declin|reject|revers|refund|cancel|return/i;
/** In a column of its own it may be padded. One that ends in zeros is a blank, or was rounded by Excel. */
const IN_OWN_CELL = /^(?:'|=")?0{0,4}(\d{12})(?<!0{6})"?$/;
const SIDE_AFTER_AMOUNT = /\(?([cd]r)\.?\)?$/i;
const CREDIT = /^(?:c|cr\.?|credit|deposit)$/i;
const DEBIT = /^(?:d|dr\.?|debit|withdrawal)$/i;

export interface StatementEntry {
  /** Empty if it could not be read. */
  day: string;
  /** In paise. Zero for money that went out, or did not come. */
  credit: number;
  /** Each number that could be its UPI reference. The payer writes part of the narration. */
  references: string[];
  isUpi: boolean;
  /** Names the row, if it could not be read, or its status is not that of money that came. */
  fault?: Phrase;
  /** It went out or failed. A row that is pending or unreadable may yet prove good. */
  isUndone?: boolean;
}

export interface Statement {
  entries: StatementEntry[];
  /** Why each row that looks like a UPI payment could not be read. */
  faults: Phrase[];
}

/** The "Dr / Cr" that belongs to the amount, since the balance may have one too. */
function findSide({ headings }: Table, amount = '', balance = ''): string | undefined {
  const from = (heading: string): number => headings.indexOf(heading) - headings.indexOf(amount);
  const isPastBalance = (heading: string): boolean =>
    balance !== '' && from(heading) / from(balance) > 1;
  return headings
    .filter((heading) => countSides([heading]) > 0 && !isPastBalance(heading))
    .sort((left, right) => Math.abs(from(left)) - Math.abs(from(right)))[0];
}

function findColumns(table: Table): Partial<Record<keyof typeof HEADINGS | 'side', string>> {
  const columns = table.match(HEADINGS);
  const { day, narration, credit, amount, balance } = columns;
  const missing = (['day', 'narration', 'credit'] as const).find(
    (field) => !{ day, narration, credit: credit ?? amount }[field],
  );
  if (missing)
    throw invalid(
      'file',
      msg(
        'This file has no column "{heading}". Upload the statement as your bank gives it, in Excel or CSV.',
        {
          heading: HEADINGS[missing][0] ?? '',
        },
      ),
    );
  return { ...columns, side: findSide(table, amount, balance) };
}

/** The rupees that came in, from a statement with one column for both ways. Nothing if that is in doubt. */
function creditIn(amount: string, side: string, isSigned: boolean): number | undefined {
  const way = SIDE_AFTER_AMOUNT.exec(amount)?.[1] ?? side;
  const rupees = parseRupees(amount.replace(SIDE_AFTER_AMOUNT, ''));
  if (DEBIT.test(way)) return 0;
  return CREDIT.test(way) || isSigned ? rupees : undefined;
}

function wordFault(
  row: number,
  isShifted: boolean,
  day: string | undefined,
  value: string,
): Phrase {
  if (isShifted)
    return msg(
      'Row {row} has more cells than there are headings. Look for a comma inside a cell.',
      { row },
    );
  return day
    ? msg('Row {row} does not show clearly how much came in: "{value}".', { row, value })
    : msg('Row {row} has no clear date: "{value}".', { row, value });
}

/** A bank's statement. It is only ever in memory. */
export async function readStatement(content: Buffer): Promise<Statement> {
  if (content.toString('latin1', 0, 4) === '%PDF')
    throw invalid(
      'file',
      msg('A PDF cannot be read. Download the statement from your bank as Excel or CSV.'),
    );
  const { table } = await readTable(
    content,
    (cells) => countNarrations(cells) && countKnown(cells),
  );
  const columns = findColumns(table);
  const read = table.reader(columns);
  const days = parseDays(table.rows.map((row) => read(row, 'day') ?? ''));
  const isSigned = table.rows.some((row) => (parseRupees(read(row, 'amount') ?? '') ?? 0) < 0);
  const statusColumns = table.headings.flatMap((heading, at) =>
    /status/i.test(heading) ? at : [],
  );
  const { entries, faults }: Statement = { entries: [], faults: [] };
  let isUnderstood = false;
  let above: StatementEntry | undefined;

  for (const [at, row] of table.rows.entries()) {
    const cell = (field: keyof typeof columns): string => read(row, field)?.normalize('NFKC') ?? '';
    const numbers: string[] = cell('narration').match(IN_NARRATION) ?? [];
    const anywhere: string[] = row.cells.join(' ').normalize('NFKC').match(ANY_REFERENCE) ?? [];
    // A long narration may run on into a row of its own.
    if (above && row.cells.join('').trim() === read(row, 'narration')) {
      above.references = unique([...above.references, ...(above.credit ? numbers : anywhere)]);
      if (numbers.length > 0) isUnderstood = true;
      continue;
    }
    const day = days[at];
    const amount = cell(columns.credit ? 'credit' : 'amount');
    const rupees = columns.credit
      ? parseRupees(amount.replace(/^-?$/, '0').replace(/cr\.?$/i, ''))
      : creditIn(amount, cell('side'), isSigned);
    const own = IN_OWN_CELL.exec(unformatNumbers(cell('reference')))?.[1] ?? [];
    const isUpi = /upi/i.test(cell('narration'));
    const status = row.cells
      .map((each) => each.trim())
      .find((each, column) =>
        statusColumns.includes(column) ? !CAME.test(each) : DID_NOT_COME.test(each),
      );
    const isRead = day !== undefined && rupees !== undefined && !table.isShifted(row);
    if (isRead && rupees > 0 && !status) {
      above = { day, credit: toPaise(rupees), references: unique(numbers.concat(own)), isUpi };
    } else {
      // Any other row puts in doubt what another, or an earlier statement, shows for its reference.
      above = { day: day ?? '', credit: 0, references: unique(anywhere.concat(own)), isUpi };
      above.isUndone = isRead && (rupees <= 0 || ENDED_BADLY.test(status ?? ''));
      if (!isRead || rupees > 0) {
        const value = day ? `${amount} ${status ?? cell('side')}`.trim() : cell('day');
        above.fault = wordFault(row.number, table.isShifted(row), day, value.slice(0, 40));
        if (/upi/i.test(row.cells.join()) && /\d{12}/.test(row.cells.join()))
          faults.push(above.fault);
      }
    }
    entries.push(above);
    if (isRead && above.references.length > 0) isUnderstood = true;
    if (!isRead) above = undefined;
  }
  if (!isUnderstood)
    throw invalid('file', faults[0] ?? msg('This statement shows no UPI payment to you.'));
  return { entries, faults };
}
