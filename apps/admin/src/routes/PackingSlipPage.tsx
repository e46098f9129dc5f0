import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ActionBar } from '../components/ActionBar';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { orderQuery } from '../data/orders';
import { paths } from '../data/paths';
import { settingsQuery } from '../data/settings';
import { PackingSlip } from '../features/orders/order/PackingSlip';

export function PackingSlipPage(): ReactElement {
  const { orderId = '' } = useParams();
  const orderResult = useQuery(orderQuery(orderId));
  const settingsResult = useQuery(settingsQuery);

  return (
    <Page narrow title="Packing slip" back={{ to: paths.order(orderId), label: 'Order' }}>
      <Loaded query={orderResult}>
        {(order) => (
          <Loaded query={settingsResult}>
            {(settings) => <PackingSlip order={order} settings={settings} />}
          </Loaded>
        )}
      </Loaded>
      <ActionBar>
        <Button disabled={!orderResult.data || !settingsResult.data} onClick={() => print()}>
          Print or save as PDF
        </Button>
      </ActionBar>
    </Page>
  );
}
