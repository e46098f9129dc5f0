import { readFile, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PalluError } from '@pallu/sdk';
import { ROOT } from '@pallu/tooling/testing';
import { strToU8, zipSync } from 'fflate';
import sharp, { type Sharp } from 'sharp';
import { makeCatalogue } from './catalogue';
import { megabytesOf, printTable } from './load';
import { ordersFile } from './moving';
import { startPallu, type RunningPallu } from './pallu';
import type { Bench } from './run';

type Send = (pallu: RunningPallu) => Promise<string>;
type Rows = (string | number)[][];

const HEIC = join(ROOT, 'apps/api/src/modules/site/media/testing/tiles-48mp.heic');

function picture(content: Buffer): Send {
  return ({ owner }) =>
    owner.uploads.picture(new Blob([new Uint8Array(content)])).then(() => 'Taken');
}

function canvas(megapixels: number): Sharp {
  const side = Math.floor(Math.sqrt(megapixels * 1e6));
  return sharp({ create: { width: side, height: side, channels: 3, background: '#a33' } });
}

function sheet(name: string, content: string | Uint8Array): Send {
  return async ({ owner }) => {
    let move = await owner.moves.create([new File([content as string], name)]);
    const problem = move.files.find((file) => file.problem)?.problem;
    if (problem) return problem;
    move = await owner.moves.start(move._id);
    while (move.state === 'running') move = await sleep(250).then(() => owner.moves.get(move._id));
    return 'Taken';
  };
}

/** Products, with other columns up to `width`. */
function products(
  count: number,
  width: number,
  other: (row: number, column: number) => string | number,
): Rows {
  const others = Array.from({ length: width - 5 }, (_, column) => column);
  return [
    ['name', 'category', 'price', 'stock', 'description', ...others.map((column) => `x${column}`)],
    ...makeCatalogue(count).pieces.map(({ name, category, price, description }, row) => [
      ...[name, category, price, 1, description.replaceAll(',', '')],
      ...others.map((column) => other(row, column)),
    ]),
  ];
}

function csv(rows: Rows): Send {
  return sheet('products.csv', rows.map((cells) => cells.join()).join('\n'));
}

function workbook(rows: Rows, stray = ''): Send {
  const lettersOf = (column: number): string =>
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) +
    String.fromCharCode(65 + (column % 26));
  const xml = rows.map((cells, index) => {
    const written = cells.map((cell, column) => {
      const value =
        typeof cell === 'number' ? `><v>${cell}</v>` : ` t="inlineStr"><is><t>${cell}</t></is>`;
      return `<c r="${lettersOf(column)}${index + 1}"${value}</c>`;
    });
    return `<row r="${index + 1}">${written.join('')}</row>`;
  });
  const parts = {
    'xl/workbook.xml':
      '<workbook xmlns:r="r"><sheets><sheet name="All" r:id="one"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="one" Target="worksheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${xml.join('')}${stray}</sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)] as const);
  return sheet('products.xlsx', zipSync(Object.fromEntries(files), { level: 1 }));
}

/** Each is at a limit, or just past it. */
const FILES: Record<string, () => Send | Promise<Send>> = {
  'HEIC, 48 megapixels': async () => picture(await readFile(HEIC)),
  'JPEG, 120 megapixels': async () => picture(await canvas(120).jpeg().toBuffer()),
  'Progressive JPEG, 30 megapixels': async () =>
    picture(await canvas(30).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer()),
  'PNG, 120 megapixels': async () => picture(await canvas(120).png().toBuffer()),
  'Interlaced PNG, 30 megapixels of 16 bits': async () =>
    picture(await canvas(30).toColourspace('rgb16').png({ progressive: true }).toBuffer()),
  'Interlaced PNG, 120 megapixels': async () =>
    picture(await canvas(120).png({ progressive: true }).toBuffer()),
  'CSV, 20,000 products in 24 MB': () =>
    csv(products(20_000, 60, (row, column) => `some cell ${row * 1000 + column}`.padEnd(17, '.'))),
  'CSV, 50,000 products': () => csv(products(50_000, 5, () => '')),
  'CSV, 1,000 columns': () => csv(products(10_000, 1000, (row, column) => (row + column) % 10)),
  'Workbook, a million cells': () =>
    workbook(products(19_999, 50, (row, column) => (row + column) % 100)),
  'Workbook, 4 million cells': () =>
    workbook(products(50_000, 80, (row, column) => (row + column) % 100)),
  'Workbook, a cell at XFD1048576': () =>
    workbook(
      products(1, 5, () => ''),
      '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
    ),
  'Zip, 57 MB of past orders': async () => {
    const orders = new Uint8Array(await ordersFile().arrayBuffer());
    const files = [1, 2, 3].map((each) => [`orders_${each}.csv`, orders] as const);
    return sheet('export.zip', zipSync(Object.fromEntries(files), { level: 1 }));
  },
};

/** Sends each file to a new shop, and sees it through to the end of its import. */
export async function measureFiles({ folder }: Bench): Promise<void> {
  const rows: Rows = [];
  for (const [name, make] of Object.entries(FILES)) {
    const send = await make();
    const pallu = await startPallu(await mkdtemp(join(folder, 'files-')));
    const start = performance.now();
    const outcome = await send(pallu).catch((error: unknown) => {
      if (error instanceof PalluError && error.status < 500) return error.message;
      throw error;
    });
    rows.push([name, megabytesOf(pallu.pid, 'VmHWM'), (performance.now() - start) / 1000, outcome]);
    await pallu.stop();
  }
  printTable(['File', 'Peak megabytes', 'Seconds', 'Outcome'], rows);
}
