import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { Rows, SearchBox } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { productsQuery } from '../../data/products';
import { Loaded } from '../Loaded';

const SHOWN = 12;

/** Live products by code, barcode or name; the newest until something is typed. `children` draws one as a keyed `Row`. */
export function ProductFinder({
  children,
}: {
  children: (product: Product) => ReactNode;
}): ReactElement {
  const [q, setQ] = useState('');
  const query = useQuery(productsQuery({ view: 'live', q, limit: SHOWN }));
  return (
    <>
      <SearchBox placeholder={t('A piece’s code, barcode or name')} value={q} onSearch={setQ} />
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title={t('No products found.')} />
          ) : (
            <Rows>{items.map(children)}</Rows>
          )
        }
      </Loaded>
    </>
  );
}
