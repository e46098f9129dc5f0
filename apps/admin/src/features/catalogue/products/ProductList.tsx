import { Button, NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, Filters, SearchBox } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { Pager } from '../../../components/Pager';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { paths } from '../../../data/paths';
import { PRODUCT_VIEWS } from '../../../data/products';
import { toOptions } from '../../../data/words';
import { ProductTable } from './ProductTable';
import { SelectionActions } from './SelectionActions';
import { useProducts } from './use-products';

function NoProducts(): ReactElement {
  return (
    <EmptyState
      title={t('No products yet')}
      description={t(
        'Add one, list a whole lot from your photos, or upload a file from another shop.',
      )}
    >
      <Button component={Link} to={paths.addProduct}>
        {t('Add your first product')}
      </Button>
      <Button component={Link} to={paths.lots} variant="default">
        {t('List from photos')}
      </Button>
    </EmptyState>
  );
}

export function ProductList(): ReactElement {
  const { list, view, query, pageSize, sizeControl } = useProducts();
  const { q, category } = list.filters;
  const { data: categories = [] } = useQuery(categoriesQuery);
  const [selected, setSelected] = useState<string[]>([]);
  const filtered = q !== '' || category !== '' || view !== 'all';

  // A selection lasts across pages, but must not hide behind a filter and be deleted unseen.
  // It is dropped when the new rows arrive, since the old ones can be ticked until then.
  const asked = JSON.stringify(list.filters);
  const [shown, setShown] = useState(asked);
  if (shown !== asked && !query.isPlaceholderData) {
    setShown(asked);
    setSelected([]);
  }

  return (
    <>
      <Filters
        inUse={Number(category !== '') + Number(view !== 'all')}
        search={
          <SearchBox
            placeholder={t('Search for a product...')}
            value={q}
            onSearch={(words) => list.setFilters({ q: words })}
          />
        }
      >
        <NativeSelect
          aria-label={t('Show')}
          value={view}
          data={toOptions(PRODUCT_VIEWS)}
          onChange={({ target }) => list.setFilters({ view: target.value })}
        />
        <NativeSelect
          aria-label={t('Category')}
          value={category}
          data={[{ value: '', label: t('All categories') }, ...categoryOptions(categories)]}
          onChange={({ target }) => list.setFilters({ category: target.value })}
        />
      </Filters>
      {view !== 'archived' && <SelectionActions ids={selected} onDone={() => setSelected([])} />}
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {total === 0 ? (
              <Card>
                {filtered ? <EmptyState title={t('No products found.')} /> : <NoProducts />}
              </Card>
            ) : (
              <>
                <ProductTable products={items} selected={selected} onSelect={setSelected} />
                <div className="inline">
                  {sizeControl}
                  <p className="muted small" role="status">
                    {t('{count, plural, one {# product} other {# products}}', { count: total })}
                  </p>
                </div>
              </>
            )}
            {!query.isPlaceholderData && <Pager list={list} total={total} pageSize={pageSize} />}
          </>
        )}
      </Loaded>
    </>
  );
}
