import { invalid } from '../../../platform/errors';
import { MAX_NEW_CATEGORIES } from './limits';
import { Report } from './report';
import type { Row } from './sheet/grid';
import { readTable } from './sheet/read-table';
import { recogniserOf } from './sheet/table';

const HEADINGS = {
  name: ['name', 'category', 'category name', 'title'],
  image: ['image', 'image url', 'image link', 'picture', 'photo'],
};

export interface CategoryFile {
  entries: { row: Row; name?: string; image?: string }[];
  report: Report;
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
  const entries = table.rows.map((row) => ({
    row,
    name: cell(row, 'name'),
    image: cell(row, 'image'),
  }));
  return { entries, report: new Report(table, notes) };
}
