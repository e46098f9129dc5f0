import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { SearchBox, Tiles } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { productsQuery } from '../../data/products';
import { Loaded } from '../Loaded';

const SHOWN = 30;

/** Live products by code, barcode or name; the newest until something is typed. `children` draws one as a keyed `Tile`, or as whatever else `List` holds. */
export function ProductFinder({
  List = Tiles,
  children,
}: {
  List?: typeof Tiles;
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
            <List>{items.map(children)}</List>
          )
        }
      </Loaded>
    </>
  );
}
