import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { IconUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { DownloadButton } from '../components/DownloadButton';
import { paths } from '../data/paths';
import { exportProducts } from '../data/products';
import { ProductList } from '../features/catalogue/products/ProductList';
import { ProductTabs } from '../features/catalogue/products/ProductTabs';

export function ProductsPage(): ReactElement {
  return (
    <Page
      title={t('Product Management')}
      tabs={<ProductTabs current="products" />}
      rare={
        <>
          <DownloadButton fetchFile={exportProducts}>{t('Export CSV')}</DownloadButton>
          <Button
            component={Link}
            to={paths.importProducts}
            variant="default"
            leftSection={<IconUpload size={18} />}
          >
            {t('Upload CSV')}
          </Button>
        </>
      }
    >
      <ProductList />
    </Page>
  );
}
