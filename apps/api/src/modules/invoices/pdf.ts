import { formatDate, formatQuantity, fromStoredQuantity } from '@pallu/rules';
import { groupBy, sum } from '../../platform/collections';
import { formatPaise } from '../orders';
import { amountOf } from '../pricing';
import { stateCodeOf, taxHeadsOf } from './gst-heads';
import type { Document, DocumentLine } from './tables';
import { PAGE, Typesetter, type Style } from './typesetter';

const TITLES = { invoice: 'Tax Invoice', receipt: 'Receipt', 'credit-note': 'Credit Note' };
const WIDTH = PAGE.right - PAGE.left;
const HALF = WIDTH / 2 - 10;
const MUTED: Style = { colour: '#6B5E54', size: 8 };
const CELL: Style = { size: 8 };

interface Column {
  title: string;
  width: number;
  cell: (line: DocumentLine) => string;
}

function withCode(state: string): string {
  return `${state} (${stateCodeOf(state)})`;
}

function percent(rate: number): string {
  return `${rate / 100}%`;
}

function columnsOf({ taxMode, original, lines }: Document): Column[] {
  const isGst = taxMode === 'gst';
  const money = (title: string, figure: (line: DocumentLine) => number): Column => ({
    title,
    width: 60,
    cell: (line) => formatPaise(figure(line)),
  });
  const quantity = (line: DocumentLine): string =>
    line.quantity === 0
      ? '–'
      : formatQuantity(fromStoredQuantity(line.quantity, line.unit), line.unit) +
        (line.unit === 'piece' ? ' pc' : '');
  const figures: (Column | false)[] = [
    { title: 'Qty', width: 36, cell: quantity },
    !original && money('Price', (line) => line.unitPrice),
    lines.some((line) => line.discount > 0) && money('Discount', (line) => line.discount),
    isGst &&
      lines.some((line) => line.charges > 0) && {
        ...money('Delivery', (line) => line.charges),
        width: 48,
      },
    isGst && money('Taxable value', (line) => line.total - line.tax),
    isGst && {
      title: 'GST',
      width: 54,
      cell: (line) => `${formatPaise(line.tax)}\nat ${percent(line.taxRate)}`,
    },
    money('Amount', (line) => (isGst || original ? line.total : amountOf(line) - line.discount)),
  ];
  const shown = figures.filter((column) => column !== false);
  const item: Column = {
    title: 'Item',
    width: WIDTH - sum(shown, ({ width }) => width),
    cell: ({ description, hsn }) => (isGst && hsn ? `${description}\nHSN ${hsn}` : description),
  };
  return [item, ...shown];
}

function totalsOf(document: Document): [string, number][] {
  const { lines, taxMode, shipping, codFee, original } = document;
  const tax = sum(lines, (line) => line.tax);
  const sale: [string, number][] = [
    ['Subtotal', sum(lines, amountOf)],
    ['Discount', -sum(lines, (line) => line.discount)],
    ['Shipping', shipping],
    ['Cash-on-delivery fee', codFee],
  ];
  const rows = original ? [] : sale.filter(([, paise], index) => index === 0 || paise !== 0);
  if (taxMode === 'none') return rows;
  if (taxMode === 'flat') return [...rows, [`Tax at ${percent(lines[0]?.taxRate ?? 0)}`, tax]];
  const heads = taxHeadsOf(document);
  const taxes = [...groupBy(lines, (line) => line.taxRate)].flatMap(([rate, taxed]) =>
    heads.map((head): [string, number] => [
      `${head} at ${percent(rate / heads.length)}`,
      sum(taxed, (line) => line.tax) / heads.length,
    ]),
  );
  return [...rows, ['Taxable value', document.total - tax], ...taxes];
}

function writeHead(page: Typesetter, document: Document): number {
  const { seller, buyer, original } = document;
  const isGst = document.taxMode === 'gst';
  const right = PAGE.right - HALF;
  const lines = (...parts: (string | false | undefined)[]): string =>
    parts.filter(Boolean).join('\n');

  let left = page.write(seller.name, PAGE.left, PAGE.top, HALF, { size: 15, bold: true });
  left = page.write(
    lines(
      seller.address,
      seller.contact,
      isGst && `GSTIN ${seller.gstin}`,
      isGst && `State: ${withCode(seller.state)}`,
    ),
    PAGE.left,
    left + 2,
    HALF,
  );
  let y = page.write(TITLES[document.kind], right, PAGE.top, HALF, {
    size: 15,
    bold: true,
    colour: '#7A1F2B',
    align: 'right',
  });
  const facts = lines(
    `No. ${document.number}`,
    `Date: ${formatDate(document.issuedAt)}`,
    `Order ${document.orderNumber}`,
    original && `Against ${original.number} of ${formatDate(original.issuedAt)}`,
  );
  y = Math.max(left, page.write(facts, right, y + 2, HALF, { align: 'right' })) + 12;
  page.rule(y, '#A8823C');

  y = page.write('BILLED AND DELIVERED TO', PAGE.left, y + 12, HALF, MUTED);
  if (isGst)
    page.write(
      `Place of supply: ${withCode(document.placeOfSupply)}\nReverse charge: No`,
      right,
      y,
      HALF,
      { align: 'right' },
    );
  left = page.write(buyer.name || 'Customer', PAGE.left, y, HALF, { size: 10, bold: true });
  return (
    Math.max(page.write(lines(buyer.address, buyer.phone), PAGE.left, left, HALF), y + 28) + 16
  );
}

function writeLines(page: Typesetter, document: Document, top: number): number {
  const columns = columnsOf(document);
  const row = (cells: string[], y: number, style: Style): number => {
    let x = PAGE.left;
    const ends = columns.map(({ width }, index) => {
      x += width;
      return page.write(cells[index] ?? '', x - width, y, width, {
        ...style,
        align: index === 0 ? 'left' : 'right',
      });
    });
    page.rule(Math.max(...ends) + 4);
    return Math.max(...ends) + 10;
  };
  const titles = columns.map(({ title }) => title);
  let y = row(titles, top, MUTED);
  for (const line of document.lines) {
    const cells = columns.map(({ cell }) => cell(line));
    if (
      y + Math.max(24, page.height(cells[0] ?? '', columns[0]?.width ?? WIDTH, CELL)) >
      PAGE.bottom
    ) {
      page.addPage();
      y = row(titles, PAGE.top, MUTED);
    }
    y = row(cells, y, CELL);
  }
  return y;
}

function writeFoot(page: Typesetter, document: Document, top: number): void {
  const totals = totalsOf(document);
  const left = PAGE.right - 220;
  let y = top + 4;
  if (y + totals.length * 16 + 110 > PAGE.bottom) {
    page.addPage();
    y = PAGE.top;
  }
  const row = (label: string, paise: number, style: Style): void => {
    page.write(label, left, y, 130, style);
    y = page.write(formatPaise(paise), left + 100, y, 120, { ...style, align: 'right' }) + 3;
  };
  for (const [label, paise] of totals) {
    if (label === 'Taxable value' && !document.original)
      y = page.write('The total is made up of', left, y + 6, 220, MUTED) + 2;
    row(label, paise, {});
  }
  page.rule(y + 2, '#A8823C', left);
  y += 8;
  row(document.original ? 'Total credited' : 'Total', document.total, { size: 12, bold: true });
  if (document.taxMode !== 'gst')
    page.write('This is not a GST tax invoice.', PAGE.left, y + 20, HALF, MUTED);
  else
    page.write(
      'Authorised signatory',
      left,
      page.write(`For ${document.seller.name}`, left, y + 20, 220, { align: 'right' }) + 28,
      220,
      { ...MUTED, align: 'right' },
    );
}

export async function renderDocument(document: Document): Promise<Buffer> {
  const page = await Typesetter.open(
    `${TITLES[document.kind]} ${document.number}`,
    document.issuedAt,
  );
  writeFoot(page, document, writeLines(page, document, writeHead(page, document)));
  return page.finish();
}
