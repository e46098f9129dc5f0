import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { Parser } from 'saxen';
import { readXls } from 'xls-reader';

/**
 * @param {unknown} cell
 * @returns {string}
 */
function textOf(cell) {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  // Fifteen digits are what Excel shows: beyond them, 999 * 1.05 has a tail.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return String(cell ?? '').replace(/(_x000D_)?\r*\n/g, '\n');
}

/** @typedef {import('./grid').Sheet} Sheet */
/** @typedef {{ rows: number, columns: number, cells: number }} Limits */
/**
 * What the reader of values does not tell of a sheet. `signs` has, by "row column", the foreign
 * currency that a cell is formatted in.
 * @typedef {{ rows: number, columns: number, hidden: Set<number>, signs: Map<string, string> }} Survey
 */

/**
 * @param {Uint8Array} content
 * @param {string} path Of an XML file in the workbook.
 * @param {(tag: string, attribute: (name: string) => string) => void} visit
 */
function scan(content, path, visit) {
  const [xml] = Object.values(unzipSync(content, { filter: ({ name }) => name === path }));
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    visit(tag.slice(tag.indexOf(':') + 1), (name) => decode(attributes()[name] ?? ''));
  });
  if (xml) parser.parse(strFromU8(xml));
}

/**
 * @param {Uint8Array} content
 * @returns {{ name: string, path: string, visible: boolean }[]}
 */
function listSheets(content) {
  /** @type {Map<string, string>} */
  const paths = new Map();
  scan(content, 'xl/_rels/workbook.xml.rels', (_tag, attribute) => {
    paths.set(attribute('Id'), attribute('Target').replace(/^(?:\/xl\/)?/, 'xl/'));
  });
  /** @type {ReturnType<typeof listSheets>} */
  const sheets = [];
  scan(content, 'xl/workbook.xml', (tag, attribute) => {
    const path = paths.get(attribute('r:id')) ?? '';
    if (tag === 'sheet' && !path.includes('chartsheets/'))
      sheets.push({ name: attribute('name'), path, visible: !/hidden/i.test(attribute('state')) });
  });
  return sheets;
}

/**
 * @param {Uint8Array} content
 * @returns {(string | undefined)[]} For each cell style, the sign of its currency unless that is the rupee.
 */
function signsOfStyles(content) {
  /** @type {Map<string, string>} */
  const formats = new Map();
  /** @type {(string | undefined)[]} */
  const signs = [];
  let section = '';
  scan(content, 'xl/styles.xml', (tag, attribute) => {
    if (tag === 'numFmt') formats.set(attribute('numFmtId'), attribute('formatCode'));
    else if (tag.endsWith('Xfs')) section = tag;
    else if (tag === 'xf' && section === 'cellXfs') {
      // "[$" only opens a currency or a locale, as in [$₹-4009].
      const format = (formats.get(attribute('numFmtId')) ?? '').replaceAll('[$', '');
      signs.push(/[$€£¥]|USD|EUR|GBP|AED|SGD|AUD|CAD/.exec(format)?.[0]);
    }
  });
  return signs;
}

/**
 * @param {Uint8Array} content
 * @param {string} path
 * @param {(string | undefined)[]} signs
 * @returns {Survey}
 */
function survey(content, path, signs) {
  /** @type {Survey} */
  const found = { rows: 0, columns: 0, hidden: new Set(), signs: new Map() };
  let [row, column] = [0, 0];
  scan(content, path, (tag, attribute) => {
    if (tag === 'row') {
      [row, column] = [Number(attribute('r')) || row + 1, 0];
      if (/^(?:1|true)$/.test(attribute('hidden'))) found.hidden.add(row);
    } else if (tag === 'c') {
      const [, letters = '', digits] = /^([A-Z]*)(\d*)/.exec(attribute('r')) ?? [];
      row = Number(digits) || row;
      column =
        Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) ||
        column + 1;
      const sign = signs[Number(attribute('s'))];
      if (sign) found.signs.set(`${row} ${column}`, sign);
    } else if (tag === 'v' || tag === 'is') {
      found.rows = Math.max(found.rows, row);
      found.columns = Math.max(found.columns, column);
    }
  });
  return found;
}

/**
 * @param {readonly (readonly unknown[])[]} rows
 * @param {Survey} [found]
 * @returns {Sheet['grid']}
 */
function toGrid(rows, found) {
  return rows.flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const number = index + 1;
    const cells = values.map((value, column) => {
      const sign = typeof value === 'number' && found?.signs.get(`${number} ${column + 1}`);
      return (sign || '') + textOf(value);
    });
    return { number, cells, hidden: found?.hidden.has(number) };
  });
}

/**
 * Reads the visible sheets. An .xlsx is measured first, since its reader fills every gap up to the farthest cell.
 * @param {{ content: Uint8Array, isOld: boolean, limits: Limits }} workbook `isOld` for the binary .xls format.
 * @returns {Promise<Sheet[] | { exceeds: keyof Limits }>}
 */
export default async function readWorkbook({ content, isOld, limits }) {
  if (isOld) {
    return readXls(content)
      .sheets.filter(({ visibility }) => visibility === 'visible')
      .map(({ name, rows }) => ({ name, grid: toGrid(rows) }));
  }
  const signs = signsOfStyles(content);
  const visible = listSheets(content).filter((sheet) => sheet.visible);
  if (visible.length === 0) throw new Error('The archive has no visible sheet.');
  const surveys = new Map(visible.map(({ name, path }) => [name, survey(content, path, signs)]));
  let cells = 0;
  for (const { rows, columns } of surveys.values()) {
    cells += rows * columns;
    if (rows > limits.rows) return { exceeds: 'rows' };
    if (columns > limits.columns) return { exceeds: 'columns' };
    if (cells > limits.cells) return { exceeds: 'cells' };
  }
  const options = { trim: true, sheets: [...surveys.keys()] };
  const sheets = await readExcelFile(new Blob([content]), options);
  return sheets.map(({ sheet, data }) => ({ name: sheet, grid: toGrid(data, surveys.get(sheet)) }));
}
