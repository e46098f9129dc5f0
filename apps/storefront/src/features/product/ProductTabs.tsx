import { msg, say, t } from '@pallu/messages';
import { colourLabel, isSizeOption } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { Facts, SizeTable, Tabs } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useAisle } from '../../data/catalogue';
import { useLook } from '../../data/look';

const GENERAL_CARE = msg(
  'Dry clean silk and anything with zari. Wash cotton by hand in cold water, on its own, and dry it in the shade. Iron on the reverse, and store it folded in a cotton cloth.',
);

export function ProductTabs({ product }: { product: Product }): ReactElement {
  const { details } = product;
  const { sizeCharts } = useLook();
  const categoryId = useAisle(product.category)?._id ?? '';
  const hasSizes = product.options.some(({ name }) => isSizeOption(name));
  const chart =
    sizeCharts.find(({ categoryIds }) => categoryIds.includes(categoryId)) ??
    sizeCharts.find(({ categoryIds }) => categoryIds.length === 0 && hasSizes);
  return (
    <>
      <Facts
        facts={{
          [t('Fabric')]: details.fabric,
          [t('Length')]: details.length,
          [t('Width')]: details.width,
          [t('Blouse piece')]: details.blousePiece,
          [t('Colour')]: product.colours.map(colourLabel).join(', '),
          [t('Care')]: details.care,
          [t('Origin')]: details.origin,
        }}
      />
      <Tabs
        label={t('About this piece')}
        panels={{
          [t('Description')]: <p className="typed-text">{product.description || product.name}</p>,
          ...(sizeCharts.length > 0 && {
            [t('Size Guide')]: chart ? (
              <SizeTable {...chart} />
            ) : (
              <p>{t('There is no size to choose for this piece.')}</p>
            ),
          }),
          [t('Care')]: <p className="typed-text">{details.care || say(GENERAL_CARE)}</p>,
        }}
      />
    </>
  );
}
