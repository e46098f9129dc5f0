import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { colourLabel } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { Choices, MoneyInput } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { categoriesQuery } from '../../../data/categories';
import { collectionsQuery, facetsQuery } from '../../../data/collections';
import type { CollectionValues } from './values';

export function RuleFields({ draft }: { draft: Form<CollectionValues> }): ReactElement {
  const { data: facets } = useQuery(facetsQuery);
  const { data: categories = [] } = useQuery(categoriesQuery);
  const { data: collections = [] } = useQuery(collectionsQuery);
  const inUse = (name: 'tag' | 'fabric' | 'colour'): string[] =>
    facets?.[name].map(({ value }) => value) ?? [];
  const filed = categories
    .filter(({ _id }) => !collections.some((each) => each._id === _id))
    .map(({ name }) => name.toLowerCase());
  const lists = [
    { name: 'tags', label: t('Tags'), known: inUse('tag') },
    { name: 'fabrics', label: t('Fabrics'), known: [...filed, ...inUse('fabric').slice(0, 12)] },
    { name: 'colours', label: t('Colours'), known: inUse('colour') },
  ] as const;

  return (
    <>
      <p className="muted small">
        {t(
          'Pieces are added and removed automatically. Each must match everything that you set here.',
        )}
      </p>
      <TextInput
        label={t('Added in the last (days)')}
        inputMode="numeric"
        placeholder={t('Any time')}
        {...draft.field('newDays')}
      />
      <div className="pairs">
        <MoneyInput label={t('Lowest price')} placeholder={t('Any')} {...draft.field('minPrice')} />
        <MoneyInput
          label={t('Highest price')}
          placeholder={t('Any')}
          {...draft.field('maxPrice')}
        />
      </div>
      {lists.map(({ name, label, known }) => {
        const options = [...new Set([...known, ...draft.values[name]])].map((value) => ({
          value,
          label: colourLabel(value),
        }));
        return (
          options.length > 0 && (
            <Choices
              key={name}
              label={label}
              options={options}
              values={draft.values[name]}
              onChange={(values) => draft.set({ [name]: values })}
            />
          )
        );
      })}
    </>
  );
}
