import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useWayBack } from '../components/way-back';
import { paths } from '../data/paths';
import { productToEditQuery } from '../data/products';
import { ChatOrderForm } from '../features/checkout/chat-order/ChatOrderForm';

export function SellProductPage(): ReactElement {
  const { productId = '' } = useParams();
  const query = useQuery(productToEditQuery(productId));
  const navigate = useNavigate();

  return (
    <Page
      narrow
      title={t('Sell in chat')}
      back={{ to: useWayBack(paths.sell), label: t('Products') }}
    >
      <Loaded query={query}>
        {(product) => (
          <ChatOrderForm
            key={product._id}
            product={product}
            onSold={(id) => void navigate(paths.order(id), { replace: true })}
          />
        )}
      </Loaded>
    </Page>
  );
}
