import { t } from '@pallu/messages';
import { colourLabel, formatRupees } from '@pallu/rules';
import type { Facets } from '@pallu/sdk';
import { IconX } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useFacets } from '../../data/catalogue';
import type { ProductsWanted } from '../../data/listings';
import { searchPath } from '../../data/paths';

function labelOf({ word, minPrice, maxPrice }: NonNullable<Facets['understood']>[number]): string {
  if (word) return colourLabel(word);
  const [least, most] = [formatRupees(minPrice ?? 0), formatRupees(maxPrice ?? 0)];
  if (minPrice && maxPrice) return t('{least} to {most}', { least, most });
  return minPrice
    ? t('From {minPrice}', { minPrice: least })
    : t('Up to {maxPrice}', { maxPrice: most });
}

/** What a search was taken to mean. A chip searches again without its part. */
export function UnderstoodChips({
  wanted,
}: {
  wanted: ProductsWanted;
}): ReactElement[] | undefined {
  const navigate = useNavigate();
  return useFacets(wanted).data?.understood?.map((part) => (
    <button
      key={labelOf(part) + part.without}
      type="button"
      aria-label={t('Remove filter: {label}', { label: labelOf(part) })}
      onClick={() => void navigate(searchPath(part.without))}
    >
      <span>{labelOf(part)}</span>
      <IconX size={14} />
    </button>
  ));
}
