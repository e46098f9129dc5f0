import type { ReactElement } from 'react';
import { Link } from './Link';
import classes from './LinkTabs.module.css';

interface LinkTabsProps {
  label: string;
  tabs: { to: string; label: string }[];
  /** The `to` of the page that is open. */
  current: string;
}

/** The pages of one place. They wrap, so that none hides past the edge. */
export function LinkTabs({ label, tabs, current }: LinkTabsProps): ReactElement {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {tabs.map(({ to, label: words }) => (
        <Link key={to} to={to} aria-current={to === current ? 'page' : undefined}>
          {words}
        </Link>
      ))}
    </nav>
  );
}
