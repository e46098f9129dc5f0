import { t } from '@pallu/messages';
import { Beside, Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { MoreLikeThis } from '../components/lines/MoreLikeThis';
import { Loaded } from '../components/Loaded';
import { useOpenedFrom, useWayBack } from '../components/way-back';
import { paths } from '../data/paths';
import { useProductForForm } from '../data/products';
import { dotted } from '../data/words';
import { EditProductForm } from '../features/catalogue/product-form/EditProductForm';
import { ProductActions } from '../features/catalogue/products/ProductActions';
import { ProductsBeside } from '../features/catalogue/products/ProductsBeside';
import { StockHistory } from '../features/catalogue/products/StockHistory';

export function EditProductPage(): ReactElement {
  const { productId = '' } = useParams();
  const { query, formKey } = useProductForForm(productId);
  const opened = useOpenedFrom(paths.products);
  const list = useWayBack(paths.products);
  const navigate = useNavigate();

  return (
    <Beside label={t('Products')} list={opened && <ProductsBeside {...opened} />}>
      <Page
        title={t('Edit Product')}
        description={
          query.data && dotted(query.data.name, t('Code {code}', { code: query.data.code }))
        }
        back={{ to: list, label: t('Products') }}
        rare={query.data && <MoreLikeThis product={query.data} />}
        actions={query.data && <ProductActions product={query.data} />}
      >
        <Loaded query={query}>
          {(product) => (
            <EditProductForm key={formKey} product={product} onUpdated={() => void navigate(list)}>
              <StockHistory product={product} />
            </EditProductForm>
          )}
        </Loaded>
      </Page>
    </Beside>
  );
}
