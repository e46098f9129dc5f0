import { msg } from '@pallu/messages';
import { askFor, toPaise, toRupees } from '@pallu/rules';
import {
  fromJson,
  holdsNoPersonalData,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { conflict, invalid, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import type { TaxClass } from '../tax';
import {
  newAddOnSchema,
  type AddOn,
  type AddOnChoice,
  type Measurements,
  type NewAddOn,
} from './schemas';

export interface AddOnRow {
  id: string;
  name: string;
  description: string;
  price: number;
  taxClass: TaxClass;
  hsn: string;
  extraDays: number;
  measurements: Json<string[]>;
  categoryIds: Json<string[]>;
  productIds: Json<string[]>;
  removedAt: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    addOns: AddOnRow;
  }
}
holdsNoPersonalData('addOns');

export interface ChosenAddOn {
  addOn: AddOnRow;
  measurements: Measurements;
}

interface Subject {
  id: string;
  name: string;
  categoryId: string | null;
}

export function presentAddOn(row: AddOnRow): AddOn {
  const { name, description, taxClass, hsn, extraDays } = row;
  return {
    _id: row.id,
    name,
    description,
    price: toRupees(row.price),
    taxClass,
    hsn,
    extraDays,
    measurements: fromJson(row.measurements),
    categoryIds: fromJson(row.categoryIds),
    productIds: fromJson(row.productIds),
  };
}

export function listAddOns(db: Reader): Promise<AddOnRow[]> {
  return db.selectFrom('addOns').selectAll().where('removedAt', 'is', null).orderBy('id').execute();
}

export function addOnsFor(product: Subject, all: AddOnRow[]): AddOnRow[] {
  return all.filter(
    ({ productIds, categoryIds }) =>
      fromJson(productIds).includes(product.id) ||
      fromJson(categoryIds).includes(product.categoryId ?? ''),
  );
}

/** Checks a shopper's choices and puts them in one order, so that equal choices compare equal. */
export function chooseAddOns(
  product: Subject,
  choices: AddOnChoice[],
  all: AddOnRow[],
): ChosenAddOn[] {
  const offered = addOnsFor(product, all);
  const withdrawn = choices.find(({ id }) => !offered.some((addOn) => addOn.id === id));
  if (withdrawn) {
    throw conflict(
      'unavailable',
      msg('An add-on that you chose is no longer offered for {name}.', { name: product.name }),
      { productId: product.id, addOnId: withdrawn.id },
    );
  }
  return offered.flatMap((addOn) => {
    const choice = choices.find(({ id }) => id === addOn.id);
    if (!choice) return [];
    const given = new Map(Object.entries(choice.measurements ?? {}));
    const measurements = fromJson(addOn.measurements).map((label) => {
      const value = given.get(label);
      if (!value) throw invalid('addOns', askFor(label, addOn.name));
      return [label, value] as const;
    });
    return [{ addOn, measurements: Object.fromEntries(measurements) }];
  });
}

/** Adds one, or with `id` replaces one. */
export async function saveAddOn(tx: Tx, addOn: NewAddOn, id?: string): Promise<AddOnRow> {
  const fields = {
    ...addOn,
    price: toPaise(addOn.price),
    measurements: toJson(addOn.measurements),
    categoryIds: toJson(addOn.categoryIds),
    productIds: toJson(addOn.productIds),
  };
  const row = await (
    id
      ? tx
          .updateTable('addOns')
          .set(fields)
          .where('id', '=', id)
          .where('removedAt', 'is', null)
          .returningAll()
      : tx
          .insertInto('addOns')
          .values({ ...fields, id: newId() })
          .returningAll()
  ).executeTakeFirst();
  if (!row) throw notFound(msg('Add-on not found'));
  return row;
}

export async function changeAddOn(tx: Tx, id: string, edit: Edit<NewAddOn>): Promise<AddOnRow> {
  const saved = await tx
    .selectFrom('addOns')
    .selectAll()
    .where('id', '=', id)
    .where('removedAt', 'is', null)
    .forUpdate()
    .executeTakeFirst();
  if (!saved) throw notFound(msg('Add-on not found'));
  return saveAddOn(tx, mergeEdit(newAddOnSchema, edit, presentAddOn(saved)), id);
}

export async function removeAddOn(tx: Tx, id: string): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('addOns')
    .set({ removedAt: tx.now })
    .where('id', '=', id)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw notFound(msg('Add-on not found'));
}
