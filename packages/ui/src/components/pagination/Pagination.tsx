import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { pageNumbers } from './page-numbers';
import classes from './Pagination.module.css';

interface PaginationProps {
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

/** Prev, plain numerals and Next. Draws nothing for a single page. */
export function Pagination({ page, pageCount, onChange }: PaginationProps): ReactElement | null {
  if (pageCount <= 1) return null;
  return (
    <nav className={classes.pagination} aria-label={t('Pages')}>
      <button type="button" disabled={page <= 1} onClick={() => onChange(page - 1)}>
        {t('Prev')}
      </button>
      {pageNumbers(page, pageCount).map((number, index) =>
        number === null ? (
          <span key={`gap-${index}`}>…</span>
        ) : (
          <button
            key={number}
            type="button"
            aria-label={t('Page {number}', { number })}
            aria-current={number === page ? 'page' : undefined}
            onClick={() => onChange(number)}
          >
            {number}
          </button>
        ),
      )}
      <button type="button" disabled={page >= pageCount} onClick={() => onChange(page + 1)}>
        {t('Next')}
      </button>
    </nav>
  );
}
