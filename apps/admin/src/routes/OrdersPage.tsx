import { Box } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, Page } from '@pallu/ui/office';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { DownloadButton } from '../components/DownloadButton';
import { Loaded } from '../components/Loaded';
import { Pager } from '../components/Pager';
import { Revenue } from '../components/Revenue';
import { useListParams } from '../components/use-list-params';
import { exportOrders, markOrdersSeen, ordersQuery } from '../data/orders';
import { FloodNotice } from '../features/orders/following-up/FloodNotice';
import { NO_FILTERS, toOrderFilter } from '../features/orders/list/filters';
import { OrderFilters } from '../features/orders/list/OrderFilters';
import { OrderTable } from '../features/orders/list/OrderTable';

const PAGE_SIZE = 5;

export function OrdersPage(): ReactElement {
  const list = useListParams(NO_FILTERS);
  const filter = toOrderFilter(list.filters);
  const query = useQuery(ordersQuery({ ...filter, page: list.page, limit: PAGE_SIZE }));
  const filtered = Object.values(filter).some(Boolean);

  // An order that arrives while the page lies open stays in the badge until the seller next turns a page or leaves.
  const { key } = useLocation();
  const { mutate: markSeen } = useMutation({ mutationFn: markOrdersSeen });
  useEffect(() => markSeen(), [key, markSeen]);
  useEffect(() => () => markSeen(), [markSeen]);

  return (
    <Page
      title={t('Orders Overview')}
      actions={
        <DownloadButton fetchFile={() => exportOrders(filter)} aria-label={t('Export CSV')}>
          <Box component="span" visibleFrom="xs">
            {t('Export CSV')}
          </Box>
          <Box component="span" hiddenFrom="xs">
            {t('CSV')}
          </Box>
        </DownloadButton>
      }
    >
      <FloodNotice />
      <OrderFilters filters={list.filters} onChange={list.setFilters} />
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              {filtered ? (
                <EmptyState title={t('No orders match')} />
              ) : (
                <EmptyState
                  title={t('No orders yet')}
                  description={t('They appear here the moment that they are placed.')}
                />
              )}
            </Card>
          ) : (
            <>
              <OrderTable orders={items} />
              {!query.isPlaceholderData && <Pager list={list} total={total} pageSize={PAGE_SIZE} />}
              <Card>
                <Revenue filter={filter} />
              </Card>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
