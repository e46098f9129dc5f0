import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { productToEditQuery } from '../data/products';
import { NewProductForm } from '../features/catalogue/product-form/NewProductForm';
import { ProductTabs } from '../features/catalogue/products/ProductTabs';

export function AddProductPage(): ReactElement {
  const { originalId } = useParams();
  const original = useQuery({
    ...productToEditQuery(originalId ?? ''),
    enabled: originalId !== undefined,
  });
  const navigate = useNavigate();
  const showList = (): void => void navigate('/admin?page=1');

  return (
    <Page title={t('Product Management')} tabs={<ProductTabs current="addProduct" />}>
      {originalId === undefined ? (
        <NewProductForm onAdded={showList} />
      ) : (
        <Loaded query={original}>
          {(product) => <NewProductForm key={product._id} original={product} onAdded={showList} />}
        </Loaded>
      )}
    </Page>
  );
}
