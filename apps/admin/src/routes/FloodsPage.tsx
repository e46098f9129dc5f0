import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { floodsQuery } from '../data/following-up';
import { paths } from '../data/paths';
import { FloodCard } from '../features/orders/following-up/FloodCard';

export function FloodsPage(): ReactElement {
  return (
    <Page narrow title={t('Suspect orders')} back={{ to: paths.orders, label: t('Orders') }}>
      <Loaded query={useQuery(floodsQuery)}>
        {(floods) =>
          floods.length === 0 ? (
            <Card>
              <EmptyState title={t('No fake orders found')} />
            </Card>
          ) : (
            floods.map((flood) => <FloodCard key={flood._id} flood={flood} />)
          )
        }
      </Loaded>
    </Page>
  );
}
