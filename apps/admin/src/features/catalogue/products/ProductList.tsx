import { Button, NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, SearchBox } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { Pager } from '../../../components/Pager';
import { oneOf, useListParams } from '../../../components/use-list-params';
import { categoriesQuery, categoryOptions } from '../../../data/categories';
import { paths } from '../../../data/paths';
import { PRODUCT_VIEWS, productsQuery } from '../../../data/products';
import { toOptions } from '../../../data/words';
import classes from './Products.module.css';
import { ProductTable } from './ProductTable';
import { SelectionActions } from './SelectionActions';

const PAGE_SIZE = 10;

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

export function ProductList({ tools }: { tools: ReactNode }): ReactElement {
  const list = useListParams({ q: '', category: '', view: 'all' });
  const { q, category } = list.filters;
  const view = oneOf(PRODUCT_VIEWS, list.filters.view);
  const query = useQuery(productsQuery({ q, category, view, page: list.page, limit: PAGE_SIZE }));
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
      <div className={classes.filters}>
        <SearchBox
          placeholder={t('Search for a product...')}
          value={q}
          onSearch={(words) => list.setFilters({ q: words })}
        />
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
      </div>
      <div className={classes.tools}>
        {tools}
        {view !== 'archived' && <SelectionActions ids={selected} onDone={() => setSelected([])} />}
      </div>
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
                <p className="muted small" role="status">
                  {t('{count, plural, one {# product} other {# products}}', { count: total })}
                </p>
              </>
            )}
            {!query.isPlaceholderData && <Pager list={list} total={total} pageSize={PAGE_SIZE} />}
          </>
        )}
      </Loaded>
    </>
  );
}
