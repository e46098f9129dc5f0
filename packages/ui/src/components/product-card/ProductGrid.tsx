import type { ReactElement, ReactNode } from 'react';
import classes from './ProductGrid.module.css';

interface GridProps {
  /** How many cards a row holds on a desktop. Phones always get two. */
  columns?: 3 | 4;
}

export function ProductGrid({
  columns = 4,
  children,
}: GridProps & { children: ReactNode }): ReactElement {
  return (
    <div className={classes.grid} data-columns={columns}>
      {children}
    </div>
  );
}

/** Holds the place of `count` cards. */
export function ProductGridSkeleton({
  columns,
  count,
  label,
}: GridProps & { count: number; label: string }): ReactElement {
  return (
    <div role="status">
      <span className="visually-hidden">{label}</span>
      <ProductGrid columns={columns}>
        {Array.from({ length: count }, (_, index) => (
          <div key={index} className={classes.skeleton}>
            <span />
            <span />
            <span />
            <span />
          </div>
        ))}
      </ProductGrid>
    </div>
  );
}
