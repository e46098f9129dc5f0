import { msg } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Collection, CollectionChanges, NewCollection } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import { checkOptionalNumber, parseOptionalNumber, toTyped } from '../../../data/typed-values';

export type CollectionValues = Record<
  'title' | 'description' | 'image' | 'startsOn' | 'endsOn' | 'minPrice' | 'maxPrice' | 'newDays',
  string
> &
  Record<'productIds' | 'tags' | 'fabrics' | 'colours', string[]>;

export function valuesOf(collection?: Collection): CollectionValues {
  const { title = '', description = '', image = '', productIds = [], rule } = collection ?? {};
  return {
    title,
    description,
    image,
    productIds,
    startsOn: collection?.startsOn ?? '',
    endsOn: collection?.endsOn ?? '',
    tags: rule?.tags ?? [],
    fabrics: rule?.fabrics ?? [],
    colours: rule?.colours ?? [],
    minPrice: toTyped(rule?.minPrice),
    maxPrice: toTyped(rule?.maxPrice),
    newDays: toTyped(rule?.newDays),
  };
}

export function checkCollection({ title, minPrice, maxPrice, newDays }: CollectionValues): Faults {
  return {
    title: checkFilled(title, msg('title')),
    minPrice: checkOptionalNumber(minPrice),
    maxPrice: checkOptionalNumber(maxPrice),
    newDays: checkOptionalNumber(newDays),
  };
}

export function fieldsOf(values: CollectionValues): NewCollection {
  const { title, description, image, tags, fabrics, colours } = values;
  const figures = {
    minPrice: parseOptionalNumber(values.minPrice),
    maxPrice: parseOptionalNumber(values.maxPrice),
    newDays: parseOptionalNumber(values.newDays),
  };
  const hasRule =
    [...tags, ...fabrics, ...colours].length > 0 ||
    Object.values(figures).some((figure) => figure !== null);
  return {
    title,
    description,
    image,
    startsOn: values.startsOn || null,
    endsOn: values.endsOn || null,
    rule: hasRule ? { tags, fabrics, colours, ...figures } : null,
  };
}

export function changesOf(
  before: CollectionValues,
  after: CollectionValues,
): CollectionChanges & NewCollection {
  return {
    ...fieldsOf(after),
    add: after.productIds.filter((id) => !before.productIds.includes(id)),
    remove: before.productIds.filter((id) => !after.productIds.includes(id)),
  };
}
