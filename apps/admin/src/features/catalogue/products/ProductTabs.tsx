import { t } from '@pallu/messages';
import { LinkTabs } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { paths } from '../../../data/paths';

export function ProductTabs({ current }: { current: 'addProduct' | 'products' }): ReactElement {
  return (
    <LinkTabs
      label={t('Product Management')}
      current={paths[current]}
      tabs={[
        { to: paths.addProduct, label: t('Add Product') },
        { to: paths.products, label: t('Manage Products') },
        { to: paths.lots, label: t('From photos') },
      ]}
    />
  );
}
