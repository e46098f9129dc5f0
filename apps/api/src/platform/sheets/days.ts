import { DAY } from '@pallu/rules';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR_FIRST = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?!\d)/;
const IN_FIGURES = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)(?!\d)/;
const DAY_AND_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3})[a-z]*[-/., ']*(\d{4}|\d\d)(?!\d)/;
const NAME_AND_DAY = /^([a-z]{3})[a-z]*[. ]+(\d\d?)(?:st|nd|rd|th)?[, ]+(\d{4})/;
/** A spreadsheet's count of days, in a cell that has lost its format. */
const SERIAL = /^[45]\d{4}(?:\.\d+)?$/;
const SERIAL_OF_1970 = 25_569;

function toDay(year = '', month = '', date = ''): string | undefined {
  const number = /\d/.test(month) ? month : String(MONTHS.indexOf(month) + 1);
  const day = [year.padStart(4, '20'), number.padStart(2, '0'), date.padStart(2, '0')].join('-');
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(day) ? day : undefined;
}

function parseDay(written: string, isMonthFirst: boolean): string | undefined {
  const text = written.slice(0, 40).normalize('NFKC').trim().toLowerCase();
  if (SERIAL.test(text))
    return new Date((Number(text) - SERIAL_OF_1970) * DAY).toISOString().slice(0, 10);
  let parts = IN_FIGURES.exec(text);
  if (parts && isMonthFirst) return toDay(parts[3], parts[1], parts[2]);
  if ((parts ??= DAY_AND_NAME.exec(text))) return toDay(parts[3], parts[2], parts[1]);
  if ((parts = NAME_AND_DAY.exec(text))) return toDay(parts[3], parts[1], parts[2]);
  parts = YEAR_FIRST.exec(text);
  return parts ? toDay(parts[1], parts[2], parts[3]) : undefined;
}

/** A column's dates as YYYY-MM-DD. The day comes first, as in India, unless more of them make sense the other way. */
export function parseDays(cells: string[]): (string | undefined)[] {
  const [usual, other] = [false, true].map((isMonthFirst) =>
    cells.map((cell) => parseDay(cell, isMonthFirst)),
  ) as [(string | undefined)[], (string | undefined)[]];
  return other.filter(Boolean).length > usual.filter(Boolean).length ? other : usual;
}
