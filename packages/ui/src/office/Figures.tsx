import type { ReactElement } from 'react';
import classes from './Figures.module.css';

/** A row of headline numbers, the first of them the chief. */
export function Figures({ figures }: { figures: Record<string, string> }): ReactElement {
  return (
    <dl className={classes.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt className="muted small">{label}</dt>
          <dd className="figures">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
