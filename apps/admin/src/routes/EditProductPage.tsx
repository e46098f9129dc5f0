import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useWayBack } from '../components/way-back';
import { paths } from '../data/paths';
import { productToEditQuery } from '../data/products';
import { EditProductForm } from '../features/catalogue/product-form/EditProductForm';
import { ProductActions } from '../features/catalogue/products/ProductActions';
import { StockHistory } from '../features/catalogue/products/StockHistory';

export function EditProductPage(): ReactElement {
  const { productId = '' } = useParams();
  const query = useQuery(productToEditQuery(productId));
  const list = useWayBack(paths.products);
  const navigate = useNavigate();

  return (
    <Page
      title={t('Edit Product')}
      description={query.data && t('Code {code}', { code: query.data.code })}
      back={{ to: list, label: t('Products') }}
      actions={query.data && <ProductActions product={query.data} />}
    >
      <Loaded query={query}>
        {(product) => (
          <EditProductForm
            key={product._id}
            product={product}
            onUpdated={() => void navigate(list)}
          >
            <StockHistory product={product} />
          </EditProductForm>
        )}
      </Loaded>
    </Page>
  );
}
