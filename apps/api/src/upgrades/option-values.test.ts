import { join } from 'node:path';
import { scratchFolder } from '@pallu/tooling/testing';
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../migrations';
import { systemClock } from '../platform/clock';
import { migrate, openPostgres, openSqlite } from '../platform/db';
import { scratchDatabase } from '../testing/database';

const blank = (value, names) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

const PRODUCTS = {
  facets: ['', ['']],
  'facets-2': ['Colour', ['Red / Gold', 'Blue']],
  kurta: ['Size & Colour', ['M / Red', 'L / Red']],
};

test('titles become the values that their pages showed, and "Facets" gets a link that works', async () => {
  const scratch = await scratchDatabase();
  const db = scratch.url
    ? openPostgres(scratch.url, systemClock, () => undefined)
    : openSqlite(join(scratchFolder(onTestFinished), 'test.sqlite'), systemClock);
  onTestFinished(() => db.destroy().then(scratch.drop));
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const column = async (table, name) =>
    (await db.selectFrom(table).select(name).orderBy('id').execute()).map((row) => row[name]);

  await migrate(
    db,
    migrations.filter(({ name }) => name < '030'),
  );
  for (const [index, [slug, [optionName, titles]]] of Object.entries(PRODUCTS).entries()) {
    const id = `p${index}`;
    await insert('products', {
      ...blank('', 'name description hsn image extraImages colours details'),
      ...blank(0, 'featured createdAt updatedAt'),
      ...{ id, slug, code: id, optionName, status: 'live', unit: 'piece', taxClass: 'fabric' },
    });
    await insert('productSlugs', { slug, productId: id });
    for (const [position, title] of titles.entries())
      await insert('variants', {
        id: id + position,
        productId: id,
        position,
        title,
        sku: '',
        price: 1,
      });
  }
  await insert('moves', {
    ...blank('m', 'id actorId state choices'),
    ...blank(7, 'revision undone kept createdAt'),
  });
  const record = { optionName: 'Size / Colour', variants: [{ title: 'S / Red' }] };
  await insert('moveChanges', {
    ...blank('m', 'id moveId subjectId result'),
    kind: 'product',
    previous: JSON.stringify({ record }),
  });
  await migrate(db, migrations);

  const parsed = async (table, name) => (await column(table, name)).map((each) => JSON.parse(each));
  expect(await column('products', 'slug')).toEqual(['facets-3', 'facets-2', 'kurta']);
  expect(await parsed('products', 'optionNames')).toEqual([[], ['Colour'], ['Size', 'Colour']]);
  expect(await parsed('variants', 'optionValues')).toEqual([
    [],
    ['Red / Gold'],
    ['Blue'],
    ['M', 'Red'],
    ['L', 'Red'],
  ]);
  expect(await parsed('moveChanges', 'previous')).toMatchObject([
    { record: { optionNames: '["Size","Colour"]', variants: [{ optionValues: '["S","Red"]' }] } },
  ]);
  expect(await column('moves', 'previewedAt')).toEqual([7]);
});
