import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { ErrorState, LoadingState, Pagination, RatingStars } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { REVIEWS_PER_PAGE, useReviews } from '../../data/reviews';

export function Reviews({ product }: { product: Product }): ReactElement {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useReviews(product, page);
  return (
    <section className="page narrow section stack" aria-label={t('Reviews')}>
      <div>
        <h2>{t('Reviews')}</h2>
        <p className="muted small">{t('Only those who bought this piece can review it.')}</p>
      </div>
      {!data &&
        (error ? (
          <ErrorState message={error.message} onRetry={() => void refetch()} />
        ) : (
          <LoadingState />
        ))}
      <ul className="ruled">
        {data?.items.map(({ _id, author, rating, comment, createdAt }) => (
          <li key={_id}>
            <RatingStars rating={rating} />
            <p className="typed-text">{comment}</p>
            <p className="muted small">
              {author}, {formatDate(createdAt)}
            </p>
          </li>
        ))}
      </ul>
      <Pagination
        page={page}
        pageCount={Math.ceil((data?.total ?? 0) / REVIEWS_PER_PAGE)}
        onChange={setPage}
      />
    </section>
  );
}
