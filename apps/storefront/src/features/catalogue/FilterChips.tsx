import { say, t } from '@pallu/messages';
import { colourLabel } from '@pallu/rules';
import { IconX } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { useRupees } from '../../data/currency';
import { useAisle } from '../../data/catalogue';
import { SORTS } from '../../data/listing-filters';
import classes from './ProductListing.module.css';
import { useFilters } from './use-filters';

/** Each filter in force, as a chip that removes it. */
export function FilterChips({ children }: { children: ReactNode }): ReactElement {
  const rupees = useRupees();
  const [{ category, colour, size, fabric, tag, minPrice, maxPrice, sort, inStock }, change] =
    useFilters();
  const aisle = useAisle(category);
  const labels = {
    category: aisle?.title ?? category,
    size: size && t('Size {size}', { size: size.toUpperCase() }),
    fabric,
    tag,
    colour: colour && colourLabel(colour),
    minPrice: minPrice !== undefined && t('From {minPrice}', { minPrice: rupees(minPrice) }),
    maxPrice: maxPrice !== undefined && t('Up to {maxPrice}', { maxPrice: rupees(maxPrice) }),
    sort: sort && say(SORTS.find(({ value }) => value === sort)?.label ?? ''),
    inStock: inStock && t('In stock'),
  };
  return (
    <div className={classes.chips}>
      {children}
      {Object.entries(labels).map(
        ([name, label]) =>
          label && (
            <button
              key={name}
              type="button"
              aria-label={t('Remove filter: {label}', { label })}
              onClick={() => change({ [name]: undefined })}
            >
              <span>{label}</span>
              <IconX size={14} />
            </button>
          ),
      )}
    </div>
  );
}
