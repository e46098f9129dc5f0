import { invalid } from '../../../platform/errors';
import { readTable, recogniserOf } from '../../../platform/sheets';
import { MAX_NEW_CATEGORIES } from './limits';
import { emptyOutcome, type Outcome } from './outcome';
import { groupRows } from './reading';
import { findingsOf, readEntries, type Entry } from './report';
import type { Findings } from './schemas';

const HEADINGS = {
  name: ['name', 'category', 'category name', 'title'],
  image: ['image', 'image url', 'image link', 'picture', 'photo'],
};

export interface CategoryFile {
  entries: Entry<{ name?: string; image?: string }>[];
  outcome: Outcome;
  findings: () => Findings;
}

export async function openCategoryFile(content: Buffer): Promise<CategoryFile> {
  const { table, notes } = await readTable(content, recogniserOf(HEADINGS));
  const mapping = table.match(HEADINGS);
  if (!mapping.name || !mapping.image) {
    throw invalid(
      'file',
      `The file needs the columns "name" and "image". It has ${table.headings.slice(0, 12).join(', ')}.`,
    );
  }
  if (table.rows.length > MAX_NEW_CATEGORIES)
    throw invalid('file', `A file can have at most ${MAX_NEW_CATEGORIES} categories.`);
  const cell = table.reader(mapping);
  const outcome = emptyOutcome();
  const entries = readEntries(
    table,
    groupRows(table.rows, () => undefined),
    ([row]) => ({ name: cell(row, 'name'), image: cell(row, 'image') }),
    outcome,
  );
  return { entries, outcome, findings: () => findingsOf(table, notes, [outcome]) };
}
