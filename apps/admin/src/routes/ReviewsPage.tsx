import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { reviewsQuery } from '../data/inbox';
import { ReviewRow } from '../features/people/inbox/ReviewRow';

export function ReviewsPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(reviewsQuery({ page: list.page, limit: LIST_PAGE_SIZE }));

  return (
    <Page
      narrow
      title={t('Reviews')}
      description={t(
        'Hide one only if it is abusive. Shoppers trust a shop that keeps its poor reviews too.',
      )}
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title={t('No reviews yet')}
            description={t('A buyer can write one once her order is delivered.')}
          />
        }
      >
        {(review) => <ReviewRow key={review._id} review={review} />}
      </PagedList>
    </Page>
  );
}
