import type { ReactElement, ReactNode } from 'react';
import classes from './Facts.module.css';

/** A ruled list of labels and values. Empty values are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement | null {
  const known = Object.entries(facts).filter(([, value]) => Boolean(value));
  if (known.length === 0) return null;
  return (
    <dl className={classes.facts}>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
