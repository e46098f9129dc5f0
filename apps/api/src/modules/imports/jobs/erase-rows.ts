import type { Json } from '../../../platform/db';

/** A line of text, or a row of a CSV file with its quoted line breaks. */
const ROW = /(?:"[^"]*"|[^\n])*\n?/g;

/** A report without the rows and remarks that mention someone. */
export function withoutRowsOf<Report>(
  report: Json<Report>,
  mentions: (text: string) => boolean,
): Json<Report> {
  const erase = (_name: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(ROW, (row) => (mentions(row) ? '' : row)) : value;
  return JSON.stringify(JSON.parse(report), erase) as Json<Report>;
}
