import type { CellReader, Row } from '../../../../platform/sheets';

/** The same in Shopify's products file and its inventory file. */
export const OPTION_HEADINGS = {
  name1: ['Option1 Name'],
  name2: ['Option2 Name'],
  name3: ['Option3 Name'],
  value1: ['Option1 Value'],
  value2: ['Option2 Value'],
  value3: ['Option3 Value'],
};

/** A row's option names, or its values. */
export function optionsIn(
  cell: CellReader<keyof typeof OPTION_HEADINGS>,
  row: Row,
  part: 'name' | 'value',
): string[] {
  return ([1, 2, 3] as const).flatMap((n) => cell(row, `${part}${n}`) || []);
}
