import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, Page } from '@pallu/ui/office';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { DownloadButton } from '../components/DownloadButton';
import { Loaded } from '../components/Loaded';
import { Pager } from '../components/Pager';
import { Revenue } from '../components/Revenue';
import { exportOrders, markOrdersSeen } from '../data/orders';
import { todayQuery } from '../data/today';
import { FloodNotice } from '../features/orders/following-up/FloodNotice';
import { OrderFilters } from '../features/orders/list/OrderFilters';
import { OrderTable } from '../features/orders/list/OrderTable';
import { useOrders } from '../features/orders/list/use-orders';
import { TickedOrders } from '../features/shipping/today/TickedOrders';

export function OrdersPage(): ReactElement {
  const { list, filter, query, pageSize, sizeControl } = useOrders();
  const [ticked, setTicked] = useState<string[]>([]);
  // Only what she can see is acted on.
  const selected = ticked.filter((id) => query.data?.items.some(({ _id }) => _id === id));
  const today = useQuery({ ...todayQuery, enabled: ticked.length > 0 }).data;
  const filtered = Object.values(filter).some(Boolean);

  // An order that arrives while the page lies open stays in the badge until the seller next turns a page or leaves.
  const { key } = useLocation();
  const { mutate: markSeen } = useMutation({ mutationFn: markOrdersSeen });
  useEffect(() => markSeen(), [key, markSeen]);
  useEffect(() => () => markSeen(), [markSeen]);

  return (
    <Page
      title={t('Orders Overview')}
      rare={
        <DownloadButton fetchFile={() => exportOrders(filter)}>{t('Export CSV')}</DownloadButton>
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
              <OrderTable orders={items} selected={selected} onSelect={setTicked} />
              {!query.isPlaceholderData && <Pager list={list} total={total} pageSize={pageSize} />}
              <div className="inline">{sizeControl}</div>
              <Card>
                <Revenue filter={filter} />
              </Card>
            </>
          )
        }
      </Loaded>
      {today && (
        <TickedOrders
          today={today}
          ids={selected}
          onDone={(done) => setTicked(selected.filter((id) => !done.includes(id)))}
        />
      )}
    </Page>
  );
}
