import { Readable } from 'node:stream';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg } from '@pallu/messages';
import Papa from 'papaparse';
import { invalid } from '../errors';
import { HEADING_SEARCH_DEPTH, tooManyRows, type Grid, type Recogniser } from './grid';
import { MAX_ROW_MEGABYTES, MAX_ROWS } from './limits';

const SEPARATORS = [',', ';', '\t', '|'];
const ANY_SEPARATOR = new RegExp(`[${SEPARATORS.join('')}]`);
const SLICE = 256 * 1024;
/** Excel's way to name the separator. It does not show the line as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[^\n]*\n/i;
// eslint-disable-next-line no-control-regex -- old programs end a file with Ctrl+Z
const END_MARKS = /^\ufeff+|\x1a$/g;

/** From the line of headings where one is known, since titles and the commas in prices mislead papaparse. */
function separatorOf(text: string, recognise: Recogniser): string {
  const top = text.slice(0, SLICE);
  const headings = top
    .split('\n', HEADING_SEARCH_DEPTH)
    .find((line) => recognise(line.split(ANY_SEPARATOR)) >= 2);
  return Papa.parse(headings ?? top, {
    delimitersToGuess: SEPARATORS,
    skipEmptyLines: true,
    preview: 1,
  }).meta.delimiter;
}

/** A space between a separator and an opening quote makes papaparse read the quote as text. */
function tightenQuotes(text: string, separator: string): string {
  if (!text.includes(`${separator} "`)) return text;
  const cell = new RegExp(
    ` *("[^"]*(?:""[^"]*)*") *(?=[${separator}\\n]|$)|[^${separator}\\n]+`,
    'g',
  );
  return text.replace(cell, (whole, quoted?: string) => quoted ?? whole);
}

/** Most cells of an export repeat the one above, and so need no memory of their own. */
function compact(cells: string[], above: string[] = []): string[] {
  // As parsed, each is a slice that keeps the whole file's text alive, at two bytes a letter.
  const copies = JSON.parse(JSON.stringify(cells)) as string[];
  return copies.map((cell, column) => (cell === above[column] ? above[column] : cell));
}

export async function parseCsv(written: string, recognise: Recogniser): Promise<Grid> {
  await yieldToRequests();
  const whole = written.replace(END_MARKS, '').replace(/\r\r?\n|\r/g, '\n');
  const [line = '', named = ''] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const delimiter = SEPARATORS.includes(named) ? named : separatorOf(text, recognise);
  const tight = tightenQuotes(text, delimiter).trimEnd();
  const grid: Grid = [];
  let number = 0;
  let sinceLastRow = 0;

  async function* slices(): AsyncGenerator<string> {
    for (let start = 0; start < tight.length; start += SLICE) {
      // The parser reads an unfinished row again with each slice, so an endless one must be stopped.
      if (sinceLastRow > MAX_ROW_MEGABYTES * 1024 * 1024) {
        throw invalid(
          'file',
          msg(
            'Row {row} is longer than {megabytes} MB. Look there for a quotation mark that is not closed.',
            { row: number + 1, megabytes: MAX_ROW_MEGABYTES },
          ),
        );
      }
      sinceLastRow += SLICE;
      await yieldToRequests();
      yield tight.slice(start, start + SLICE);
    }
  }
  const source = Readable.from(slices());

  return new Promise((resolve, reject) => {
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step({ data: cells, errors }, parser) {
        number++;
        sinceLastRow = 0;
        if (cells.some((cell) => cell.trim()))
          grid.push({ number, cells: compact(cells, grid.at(-1)?.cells) });
        if (errors.length === 0 && grid.length <= MAX_ROWS + HEADING_SEARCH_DEPTH) return;
        // After a stray quote nobody can tell where rows end, so none is trusted.
        const quotes = msg(
          'Row {row} has a quotation mark that is not closed or is out of place. Fix that cell, or save the file from a spreadsheet.',
          { row: number },
        );
        reject(errors.length > 0 ? invalid('file', quotes) : tooManyRows());
        parser.abort();
        source.destroy();
      },
      complete: () => resolve(grid),
      error: reject,
    });
  });
}
