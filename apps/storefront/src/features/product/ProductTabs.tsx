import { colourLabel } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { Facts, SizeTable, Tabs } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useAisle } from '../../data/catalogue';
import { useLook } from '../../data/look';

const GENERAL_CARE =
  'Dry clean silk and anything with zari. Wash cotton by hand in cold water, on its own, and dry it in the shade. Iron on the reverse, and store it folded in a cotton cloth.';

export function ProductTabs({ product }: { product: Product }): ReactElement {
  const { details } = product;
  const { sizeCharts } = useLook();
  const categoryId = useAisle(product.category)?._id ?? '';
  const chart =
    sizeCharts.find(({ categoryIds }) => categoryIds.includes(categoryId)) ??
    sizeCharts.find(({ categoryIds }) => categoryIds.length === 0);
  return (
    <>
      <Facts
        facts={{
          Fabric: details.fabric,
          Length: details.length,
          Width: details.width,
          'Blouse piece': details.blousePiece,
          Colour: colourLabel(product.colours.join(', ')),
          Care: details.care,
          Origin: details.origin,
        }}
      />
      <Tabs
        label="About this piece"
        panels={{
          Description: <p className="typed-text">{product.description || product.name}</p>,
          ...(chart && { 'Size Guide': <SizeTable {...chart} /> }),
          Care: <p className="typed-text">{details.care || GENERAL_CARE}</p>,
        }}
      />
    </>
  );
}
