import { msg } from '@pallu/messages';
import {
  fromJson,
  holdsNoPersonalData,
  insertAll,
  selectAmong,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { CATEGORIES_CHANGED, type CategoryRow } from '../categories';
import type { Collection, CollectionChanges, CollectionRule } from './schemas';

interface CollectionRow {
  categoryId: string;
  title: string;
  description: string;
  rule: Json<CollectionRule> | null;
  startsOn: string | null;
  endsOn: string | null;
  /** How often it has been saved. */
  version: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    collections: CollectionRow;
  }
}
holdsNoPersonalData('collections');

export interface CollectionRecord extends Omit<CollectionRow, 'rule'> {
  rule: CollectionRule | null;
}

export async function listCollections(db: Reader): Promise<CollectionRecord[]> {
  const rows = await db.selectFrom('collections').selectAll().orderBy('categoryId').execute();
  return rows.map((row) => ({ ...row, rule: row.rule && fromJson(row.rule) }));
}

/** The first two collections keep the names that programs know them by, and have titles of their own. */
export function hasOwnTitle({ name, slug }: CategoryRow, collection?: CollectionRecord): boolean {
  return Boolean(collection?.title) && name.toLowerCase() === slug;
}

export function titleOf(category: CategoryRow, collection?: CollectionRecord): string {
  return collection && hasOwnTitle(category, collection) ? collection.title : category.name;
}

export function stateOn(day: string, { startsOn, endsOn }: CollectionRecord): Collection['state'] {
  if (startsOn && day < startsOn) return 'scheduled';
  return endsOn && day > endsOn ? 'ended' : 'open';
}

export function blankCollection(categoryId: string): CollectionRecord {
  return {
    categoryId,
    title: '',
    description: '',
    rule: null,
    startsOn: null,
    endsOn: null,
    version: 0,
  };
}

function checkRule({ tags, fabrics, colours, minPrice, maxPrice, newDays }: CollectionRule): void {
  if ([...tags, ...fabrics, ...colours].length === 0 && (minPrice ?? maxPrice ?? newDays) === null)
    throw invalid(
      'rule',
      msg('A rule needs a tag, a fabric, a colour, a price or a number of days.'),
    );
  if (minPrice !== null && maxPrice !== null && maxPrice < minPrice)
    throw invalid('rule.maxPrice', msg('The highest price is below the lowest.'));
}

export async function writeCollection(
  tx: Tx,
  saved: CollectionRecord,
  changes: CollectionChanges,
): Promise<void> {
  const { title, description, rule, startsOn, endsOn } = { ...saved, ...changes };
  if (rule) checkRule(rule);
  if (startsOn && endsOn && endsOn < startsOn)
    throw invalid('endsOn', msg('The last day is before the first.'));
  const fields = {
    title: saved.title && title,
    description,
    rule: rule && toJson(rule),
    startsOn,
    endsOn,
    version: saved.version + 1,
  };
  await tx
    .insertInto('collections')
    .values({ categoryId: saved.categoryId, ...fields })
    .onConflict((row) => row.column('categoryId').doUpdateSet(fields))
    .execute();
  tx.markChanged(CATEGORIES_CHANGED, [saved.categoryId]);
}

/** The products must be locked. */
export async function repick(
  tx: Tx,
  categoryId: string,
  touched: string[],
  picked: string[],
): Promise<void> {
  await selectAmong(touched, (batch) =>
    tx
      .deleteFrom('productCollections')
      .where('categoryId', '=', categoryId)
      .where('productId', 'in', batch),
  );
  await insertAll(
    tx,
    'productCollections',
    picked.map((productId) => ({ productId, categoryId })),
  );
}
