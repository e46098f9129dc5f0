import { msg } from '@pallu/messages';
import { invalid } from '../../../platform/errors';
import { parseInput } from '../../../platform/http';
import type { Table } from '../../../platform/sheets';
import { slugify } from '../../../platform/slugs';
import { newCategorySchema } from '../../catalogue/categories';
import { MAX_NEW_CATEGORIES } from './limits';
import { groupRows, Refusal, type Group } from './reading';

/* eslint-disable pallu/words -- as other programs spell them */
const HEADINGS = {
  name: ['name', 'category', 'category name', 'title'],
  image: ['image', 'image url', 'image link', 'picture', 'photo'],
};
/* eslint-enable pallu/words */

export interface CategoriesFile {
  groups: Group[];
  read: (rows: Group) => { name: string; image: string };
}

export function asCategories(table: Table): CategoriesFile {
  const mapping = table.match(HEADINGS);
  if (!mapping.name || !mapping.image) {
    throw invalid(
      'file',
      msg('The file needs the columns "name" and "image". It has {columns}.', {
        columns: table.headings.slice(0, 12),
      }),
    );
  }
  if (table.rows.length > MAX_NEW_CATEGORIES)
    throw invalid(
      'file',
      msg('A file can have at most {maxNewCategories} categories.', {
        maxNewCategories: MAX_NEW_CATEGORIES,
      }),
    );
  const cell = table.reader(mapping);
  const keyOf = (name = ''): string => slugify(name, name);
  const firstRows = new Map(
    table.rows
      .filter((row) => cell(row, 'image'))
      .map((row) => [keyOf(cell(row, 'name')), row.number] as const)
      .reverse(),
  );
  return {
    groups: groupRows(table.rows, () => undefined),
    read([row]) {
      const written = { name: cell(row, 'name'), image: cell(row, 'image') };
      const category = parseInput(newCategorySchema, written);
      const first = firstRows.get(keyOf(written.name)) ?? row.number;
      if (first !== row.number)
        throw new Refusal(row, msg('Row {first} is the same category.', { first }));
      return category;
    },
  };
}
