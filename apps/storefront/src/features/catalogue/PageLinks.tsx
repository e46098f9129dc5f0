import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { withFilters } from '../../data/listing-filters';

/** Turns the page for crawlers, and for browsers that run no scripts. */
export function PageLinks({ page, pageCount }: { page: number; pageCount: number }): ReactElement {
  const [params] = useSearchParams();
  const to = (other: number): string => `?${withFilters(params, { page: other }).toString()}`;
  return (
    <noscript>
      {page > 1 && <a href={to(page - 1)}>{t('Previous page')}</a>}{' '}
      {page < pageCount && <a href={to(page + 1)}>{t('Next page')}</a>}
    </noscript>
  );
}
