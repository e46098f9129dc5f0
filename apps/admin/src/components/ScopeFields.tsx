import { t } from '@pallu/messages';
import { IconButton } from '@pallu/ui';
import { Choices, Row, Rows, SearchBox } from '@pallu/ui/office';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { categoriesQuery } from '../data/categories';
import { collectionsQuery } from '../data/collections';
import { productsByIdQuery, productsQuery } from '../data/products';
import { Loaded } from './Loaded';
import { RuleNotice } from './RuleNotice';
import { dotted } from '../data/words';

const SUGGESTIONS = 5;
const SHOWN = 50;

/** The products that a sale or an add-on applies to. */
export interface Scope {
  categoryIds: string[];
  productIds: string[];
}

export function checkScope({ categoryIds, productIds }: Scope): string | undefined {
  return categoryIds.length + productIds.length === 0
    ? t('Please choose at least one category or product.')
    : undefined;
}

/** "Silk, Cotton, 2 products" */
export function ScopeWords({ scope: { categoryIds, productIds } }: { scope: Scope }): string {
  const { data: categories = [] } = useQuery(categoriesQuery);
  const names = categories.filter(({ _id }) => categoryIds.includes(_id)).map(({ title }) => title);
  return [
    ...names,
    ...(productIds.length > 0
      ? [t('{count, plural, one {# product} other {# products}}', { count: productIds.length })]
      : []),
  ].join(', ');
}

export function ScopeFields({
  scope,
  onChange,
}: {
  scope: Scope;
  onChange: (changes: Partial<Scope>) => void;
}): ReactElement {
  const { categoryIds, productIds } = scope;
  const [q, setQ] = useState('');
  const { data: categories = [] } = useQuery(categoriesQuery);
  const { data: collections = [] } = useQuery(collectionsQuery);
  const ruled = categories.filter(
    ({ _id }) =>
      categoryIds.includes(_id) && collections.some((each) => each._id === _id && each.rule),
  );
  const { data: chosen = [] } = useQuery(productsByIdQuery(productIds.slice(-SHOWN)));
  const found = useQuery({
    ...productsQuery({ view: 'all', q, limit: SUGGESTIONS }),
    enabled: q !== '',
  });

  return (
    <>
      <Choices
        label={t('For whole categories')}
        options={categories.map(({ _id, title }) => ({ value: _id, label: title }))}
        values={categoryIds}
        onChange={(ids) => onChange({ categoryIds: ids })}
      />
      {ruled.map(({ _id, name, title }) => (
        <RuleNotice
          key={_id}
          name={name}
          title={title}
          onChoose={(ids) =>
            onChange({
              categoryIds: categoryIds.filter((id) => id !== _id),
              productIds: [...new Set([...productIds, ...ids])],
            })
          }
        />
      ))}
      <SearchBox placeholder={t('Or find single products...')} value={q} onSearch={setQ} />
      {q && (
        <Loaded query={found}>
          {({ items }) => (
            <Rows>
              {items.length === 0 && <Row title={t('No products found.')} />}
              {items
                .filter(({ _id }) => !productIds.includes(_id))
                .map(({ _id, name, image }) => (
                  <Row
                    key={_id}
                    title={name}
                    picture={image}
                    aside={
                      <IconButton
                        label={t('Add {name}', { name })}
                        onClick={() => onChange({ productIds: [...productIds, _id] })}
                      >
                        <IconPlus size={20} />
                      </IconButton>
                    }
                  />
                ))}
            </Rows>
          )}
        </Loaded>
      )}
      {productIds.length > 0 && (
        <>
          <p className="eyebrow muted">
            {dotted(
              t('{count, plural, one {# product chosen} other {# products chosen}}', {
                count: productIds.length,
              }),
              productIds.length > SHOWN && t('The last {count} are shown', { count: SHOWN }),
            )}
          </p>
          <Rows>
            {chosen.map(({ _id, name, image }) => (
              <Row
                key={_id}
                title={name}
                picture={image}
                aside={
                  <IconButton
                    label={t('Remove {name}', { name })}
                    onClick={() => onChange({ productIds: productIds.filter((id) => id !== _id) })}
                  >
                    <IconX size={20} />
                  </IconButton>
                }
              />
            ))}
          </Rows>
        </>
      )}
    </>
  );
}
