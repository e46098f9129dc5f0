import { Button, Drawer, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import {
  EmptyState,
  ErrorState,
  IconSearch,
  LoadingState,
  Picture,
  Price,
  Tag,
  useOverlay,
} from '@pallu/ui';
import { type ReactElement, type SubmitEvent, useEffect, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { reportMissedSearch, useFabrics, useProducts } from '../../data/catalogue';
import { useCurrency } from '../../data/currency';
import { aislePath, productPath, searchPath } from '../../data/paths';
import classes from './SearchDrawer.module.css';

const DEBOUNCE = 300;
const SUGGESTIONS = 5;
/** Long enough for the words to be all that the shopper meant to type. */
const SETTLED = 2500;

function Suggestions({ query }: { query: string }): ReactElement {
  const { data, error, refetch } = useProducts({ q: query, limit: SUGGESTIONS });
  const { currency } = useCurrency();
  const missed = data?.nearest === true || data?.total === 0;
  useEffect(() => {
    const timer = missed ? setTimeout(() => reportMissedSearch(query), SETTLED) : undefined;
    return () => clearTimeout(timer);
  }, [missed, query]);
  if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState label={t('Searching...')} />;
  if (data.total === 0) return <EmptyState title={t('No products found.')} />;
  return (
    <>
      {data.nearest && (
        <p className="muted small">{t('Nothing matches all of your words. These come nearest.')}</p>
      )}
      <ul className={classes.suggestions} aria-label={t('Suggestions')}>
        {data.items.map((product) => (
          <li key={product._id}>
            <Link to={productPath(product.slug)} state={{ product }} replace>
              <Picture src={product.image} alt="" sizes="52px" />
              <span>
                <span className={classes.name}>{product.name}</span>
                <Price
                  amount={product.price}
                  unit={product.unit}
                  from={product.highestPrice > product.price}
                  currency={currency}
                />{' '}
                {product.stock === 0 && <Tag>{product.held > 0 ? t('Booked') : t('Sold')}</Tag>}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <Button component={Link} to={searchPath(query)} replace variant="outline" fullWidth>
        {t('View All Results')}
      </Button>
    </>
  );
}

function Fabrics(): ReactElement {
  const { data = [] } = useFabrics();
  return (
    <nav className={classes.fabrics} aria-label={t('Browse by fabric')}>
      {data.map((fabric) => (
        <Link key={fabric._id} to={aislePath(fabric)} replace>
          {fabric.title}
        </Link>
      ))}
    </nav>
  );
}

export default function SearchDrawer({ onClosed }: { onClosed: () => void }): ReactElement {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed.trim(), DEBOUNCE);

  function showAll(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) void navigate(searchPath(typed.trim()), { replace: true });
  }

  return (
    <Drawer {...useOverlay(onClosed)} title={t('Search')} position="right">
      <form role="search" onSubmit={showAll}>
        <TextInput
          type="search"
          aria-label={t('Search products')}
          placeholder={t('A weave, a colour, a fabric')}
          enterKeyHint="search"
          maxLength={100}
          leftSection={<IconSearch size={20} />}
          data-autofocus
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <div aria-live="polite">{query ? <Suggestions query={query} /> : <Fabrics />}</div>
    </Drawer>
  );
}
