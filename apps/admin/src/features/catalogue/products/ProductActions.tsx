import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { StampButton } from '../../../components/stamp/StampButton';
import { config } from '../../../data/client';
import { paths } from '../../../data/paths';

/** What can be done with a product besides editing it. */
export function ProductActions({ product }: { product: Product }): ReactElement {
  const live = product.status === 'live';
  return (
    <>
      {live && product.stock > 0 && (
        <Button
          component={Link}
          to={paths.sellProduct(product._id)}
          variant="default"
          leftSection={<IconBrandWhatsapp size={18} />}
        >
          {t('Sell')}
        </Button>
      )}
      {live && <StampButton products={[product]}>{t('Share')}</StampButton>}
      <Button component={Link} to={paths.duplicateProduct(product._id)} variant="default">
        {t('Duplicate')}
      </Button>
      {live && (
        <Button
          component="a"
          href={`${config.shopUrl}/product/${encodeURIComponent(product.slug)}`}
          target="_blank"
          variant="default"
        >
          {t('View')}
        </Button>
      )}
    </>
  );
}
