import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useWayBack } from '../components/way-back';
import { paths } from '../data/paths';
import { useProductForForm } from '../data/products';
import { ChatOrderForm } from '../features/checkout/chat-order/ChatOrderForm';

export function SellProductPage(): ReactElement {
  const { productId = '' } = useParams();
  const { query, formKey } = useProductForForm(productId);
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
            key={formKey}
            product={product}
            onSold={(id) => void navigate(paths.order(id), { replace: true })}
          />
        )}
      </Loaded>
    </Page>
  );
}
