import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import { formatDate, formatQuantity, fromStoredQuantity, internationalPhone } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import { Typesetter, type Style } from '../../../platform/pdf';
import { amountOf } from '../../checkout/pricing';
import { formatPaise } from '../../orders';
import { exportWordsOf } from './export-words';
import { stateCodeOf, taxHeadsOf } from './gst-heads';
import type { Document, DocumentLine } from './tables';

const TITLES = { invoice: 'Tax Invoice', receipt: 'Receipt', 'credit-note': 'Credit Note' };
const MUTED: Style = { colour: '#6B5E54', size: 8 };
const CELL: Style = { size: 8 };

interface Letterhead {
  accent: string;
  logo?: Buffer;
}

interface Column {
  title: string;
  width: number;
  cell: (line: DocumentLine) => string;
}

function halfOf(page: Typesetter): number {
  return page.width / 2 - 10;
}

function figuresWidthOf(page: Typesetter): number {
  return Math.min(200, halfOf(page));
}

function withCode(state: string): string {
  return `${state} (${stateCodeOf(state)})`;
}

function percent(rate: number): string {
  return `${rate / 100}%`;
}

function columnsOf(page: Typesetter, { taxMode, original, lines }: Document): Column[] {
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
      cell: (line) => `${formatPaise(line.exportTax ?? line.tax)}\nat ${percent(line.taxRate)}`,
    },
    money('Amount', (line) => (isGst || original ? line.total : amountOf(line) - line.discount)),
  ];
  const all = figures.filter((column) => column !== false);
  // A label's width has room for one column of figures. The others follow the item's name.
  const shown = page.paper === 'a4' ? all : all.slice(-1);
  const folded = all.filter((column) => !shown.includes(column));
  const item: Column = {
    title: 'Item',
    width: page.width - sum(shown, ({ width }) => width),
    cell: (line) =>
      [
        line.description,
        isGst && line.hsn && `HSN ${line.hsn}`,
        folded.map(({ title, cell }) => `${title} ${cell(line).replace('\n', ' ')}`).join(' · '),
      ]
        .filter(Boolean)
        .join('\n'),
  };
  return [item, ...shown];
}

type Figure = [label: string, paise: number];

/** What adds up to the total of an order. */
function chargesOf({ lines, taxMode, shipping, codFee }: Document): Figure[] {
  const others: Figure[] = [
    ['Discount', -sum(lines, (line) => line.discount)],
    ['Shipping', shipping],
    ['Cash-on-delivery fee', codFee],
    [
      `Tax at ${percent(lines[0]?.taxRate ?? 0)}`,
      taxMode === 'flat' ? sum(lines, (line) => line.tax) : 0,
    ],
  ];
  return [['Subtotal', sum(lines, amountOf)], ...others.filter(([, paise]) => paise !== 0)];
}

/** How the total divides into value and tax. */
function taxesOf(document: Document): Figure[] {
  const { lines, taxMode, total } = document;
  if (taxMode === 'none') return [];
  if (taxMode === 'gst' && document.export) return [['Taxable value', total]];
  const heads = taxMode === 'gst' ? taxHeadsOf(document) : ['Tax'];
  const taxes = [...groupBy(lines, (line) => line.taxRate)].flatMap(([rate, taxed]) =>
    heads.map((head): Figure => [
      `${head} at ${percent(rate / heads.length)}`,
      sum(taxed, (line) => line.tax) / heads.length,
    ]),
  );
  return [['Taxable value', total - sum(lines, (line) => line.tax)], ...taxes];
}

function stacked(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

function titleOf(document: Document): string {
  return document.export && document.kind === 'invoice' ? 'Export Invoice' : TITLES[document.kind];
}

function writeParties(page: Typesetter, document: Document, top: number): number {
  const { buyer, deliveredTo, taxMode, placeOfSupply } = document;
  const half = halfOf(page);
  const party = (name: string, rest: string, y: number): number =>
    page.write(
      rest,
      page.left,
      page.write(name || 'Customer', page.left, y, half, { size: 10, bold: true }),
      half,
    );
  const start = page.write(
    deliveredTo ? 'BILLED TO' : 'BILLED AND DELIVERED TO',
    page.left,
    top,
    half,
    MUTED,
  );
  const facts = stacked(
    taxMode === 'gst' && `Place of supply: ${withCode(placeOfSupply)}\nReverse charge: No`,
    document.export &&
      `Country of destination: ${document.export.country}\nCountry of origin: India\nCurrency: INR`,
  );
  const right = page.write(facts, page.right - half, start, half, { align: 'right' });
  const phone = document.export ? internationalPhone(buyer.phone) : buyer.phone;
  let y = party(
    buyer.name,
    stacked(buyer.address, phone, buyer.gstin && `GSTIN ${buyer.gstin}`),
    start,
  );
  if (deliveredTo)
    y = party(
      deliveredTo.name,
      deliveredTo.address,
      page.write('DELIVERED TO', page.left, y + 8, half, MUTED),
    );
  y = Math.max(y, right, start + 28);
  const endorsement = exportWordsOf(document);
  return endorsement
    ? page.write(endorsement, page.left, y + 10, page.width, { size: 8, bold: true })
    : y;
}

function writeHead(
  page: Typesetter,
  document: Document,
  top: number,
  { accent, logo }: Letterhead,
): number {
  const half = halfOf(page);
  const { seller, original } = document;
  const isGst = document.taxMode === 'gst';
  const right = page.right - half;
  // A label printer would turn it into speckles.
  const hasLogo = logo !== undefined && page.paper === 'a4';
  if (hasLogo) page.picture(logo, page.left, top, 140, 36);
  let left = page.write(seller.name, page.left, hasLogo ? top + 42 : top, half, {
    size: 15,
    bold: true,
  });
  left = page.write(
    stacked(
      seller.address,
      seller.contact,
      isGst && `GSTIN ${seller.gstin}`,
      isGst && `State: ${withCode(seller.state)}`,
      document.export?.iec && `IEC ${document.export.iec}`,
    ),
    page.left,
    left + 2,
    half,
  );
  let y = page.write(titleOf(document), right, top, half, {
    size: 15,
    bold: true,
    colour: accent,
    align: 'right',
  });
  const facts = stacked(
    `No. ${document.number}`,
    `Date: ${formatDate(document.issuedAt)}`,
    `Order ${document.orderNumber}`,
    original && `Against ${original.number} of ${formatDate(original.issuedAt)}`,
  );
  y = Math.max(left, page.write(facts, right, y + 2, half, { align: 'right' })) + 12;
  page.rule(y, '#A8823C');

  return writeParties(page, document, y + 12) + 16;
}

function writeLines(page: Typesetter, document: Document, top: number): number {
  const columns = columnsOf(page, document);
  const row = (cells: string[], y: number, style: Style): number => {
    let x = page.left;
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
      y + Math.max(24, page.height(cells[0] ?? '', columns[0]?.width ?? page.width, CELL)) >
      page.bottom
    ) {
      page.addPage();
      y = row(titles, page.top, MUTED);
    }
    y = row(cells, y, CELL);
  }
  return y;
}

function writeFigures(
  page: Typesetter,
  figures: Figure[],
  x: number,
  top: number,
  style: Style = {},
): number {
  const width = figuresWidthOf(page);
  return figures.reduce((y, [label, paise]) => {
    page.write(label, x, y, width, style);
    return page.write(formatPaise(paise), x, y, width, { ...style, align: 'right' }) + 3;
  }, top);
}

function writeFoot(page: Typesetter, document: Document, top: number): void {
  const { original, taxMode, seller, total } = document;
  const figures = original ? taxesOf(document) : chargesOf(document);
  const included = !original && taxMode === 'gst' ? taxesOf(document) : [];
  const [half, width] = [halfOf(page), figuresWidthOf(page)];
  const x = page.right - width;
  let y = top + 4;
  if (y + Math.max(figures.length * 16 + 110, included.length * 16 + 16) > page.bottom) {
    page.addPage();
    y = page.top;
  }
  if (included.length > 0)
    writeFigures(
      page,
      included,
      page.left,
      page.write('INCLUDED IN THE TOTAL', page.left, y, half, MUTED) + 3,
    );
  y = writeFigures(page, figures, x, y);
  if (figures.length > 0) page.rule(y + 2, '#A8823C', x);
  y =
    writeFigures(page, [[original ? 'Total credited' : 'Total', total]], x, y + 8, {
      size: 12,
      bold: true,
    }) + 20;
  if (taxMode === 'gst') {
    y = page.write(`For ${seller.name}`, x, y, width, { align: 'right' });
    page.write('Authorised signatory', x, y + 28, width, { ...MUTED, align: 'right' });
  } else page.write('This is not a GST tax invoice.', page.left, y, half, MUTED);
}

/** From that height on the present page, and on as many more as it needs. */
export function writeDocument(
  page: Typesetter,
  document: Document,
  top: number,
  letterhead: Letterhead,
): void {
  inLanguage(ENGLISH, () => {
    writeFoot(
      page,
      document,
      writeLines(page, document, writeHead(page, document, top, letterhead)),
    );
  });
}

export async function renderDocument(document: Document, letterhead: Letterhead): Promise<Buffer> {
  const page = await Typesetter.open(`${titleOf(document)} ${document.number}`, document.issuedAt);
  writeDocument(page, document, page.top, letterhead);
  return page.finish();
}
