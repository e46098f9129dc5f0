import { groupBy } from '../src/platform/collections';
import { fromJson, toJson, type Migration, type Tx } from '../src/platform/db';

/** As release 2 read a product's options from its text, so that its page stays the same. */
function readOptions(
  optionName: string,
  titles: string[],
): { names: string[]; values: string[][] } {
  if (!titles.some(Boolean)) return { names: [], values: titles.map(() => []) };
  const values = titles.map((title) => title.split(' / ').map((part) => part.trim()));
  const names = [' / ', /[/,&]| and /i]
    .map((separator) => optionName.split(separator).map((name) => name.trim()))
    .find(({ length }) => length > 1 && values.every((parts) => parts.length === length));
  return names
    ? { names, values }
    : { names: [optionName || 'Option'], values: titles.map((title) => [title]) };
}

async function fillProducts(tx: Tx): Promise<void> {
  const rows = await tx
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.productId')
    .select(['variants.id', 'productId', 'title', 'optionName'])
    .where('removedAt', 'is', null)
    .where('title', '<>', '')
    .execute();
  for (const [productId, variants] of groupBy(rows, (row) => row.productId)) {
    const { names, values } = readOptions(
      variants[0]?.optionName ?? '',
      variants.map(({ title }) => title),
    );
    const optionNames = toJson(names);
    await tx.updateTable('products').set({ optionNames }).where('id', '=', productId).execute();
    for (const [index, { id }] of variants.entries()) {
      const optionValues = toJson(values[index] ?? []);
      await tx.updateTable('variants').set({ optionValues }).where('id', '=', id).execute();
    }
  }
}

/** The copies of products that undoing an import would put back. */
async function fillJournal(tx: Tx): Promise<void> {
  const rows = await tx
    .selectFrom('moveChanges')
    .select(['id', 'previous'])
    .where('kind', '=', 'product')
    .execute();
  for (const { id, previous } of rows) {
    const kept = fromJson(previous) as {
      record: { optionName: string; variants: { title: string }[] };
    } | null;
    if (!kept) continue;
    const { optionName, variants } = kept.record;
    const { names, values } = readOptions(
      optionName,
      variants.map(({ title }) => title),
    );
    const record = {
      ...kept.record,
      optionNames: toJson(names),
      variants: variants.map((each, index) => ({
        weight: null,
        shortfall: 0,
        ...each,
        optionValues: toJson(values[index]),
      })),
    };
    await tx
      .updateTable('moveChanges')
      .set({ previous: toJson<unknown>({ ...kept, record }) })
      .where('id', '=', id)
      .execute();
  }
}

/** A route has this word, so a product that was given it had no page. */
async function vacateFacets(tx: Tx): Promise<void> {
  const taken = await tx
    .selectFrom('productSlugs')
    .select('slug')
    .where('slug', 'like', 'facets-%')
    .execute();
  let number = 2;
  while (taken.some(({ slug }) => slug === `facets-${number}`)) number++;
  const slug = `facets-${number}`;
  await tx.updateTable('productSlugs').set({ slug }).where('slug', '=', 'facets').execute();
  await tx.updateTable('products').set({ slug }).where('slug', '=', 'facets').execute();
}

export const optionValues: Migration = {
  name: '035-option-values',
  sql: `
    alter table products add column option_names text not null default '[]';
    alter table variants add column option_values text not null default '[]';
  `,
  async fill(tx) {
    await fillProducts(tx);
    await fillJournal(tx);
    await vacateFacets(tx);
  },
};
