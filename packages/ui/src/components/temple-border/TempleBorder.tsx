import type { ReactElement } from 'react';
import classes from './TempleBorder.module.css';

/** A divider: the row of stepped towers that edges a temple-border saree. */
export function TempleBorder(): ReactElement {
  return <div className={classes.border} role="presentation" />;
}
