import type { ReactElement } from 'react';
import { Link } from './Link';
import classes from './LinkTabs.module.css';

interface LinkTabsProps {
  label: string;
  tabs: { to: string; label: string }[];
  /** The `to` of the page that is open. */
  current: string;
}

function bringIntoView(list: HTMLElement | null): void {
  const open = list?.querySelector<HTMLElement>('[aria-current]');
  if (list && open) list.scrollLeft = open.offsetLeft - (list.clientWidth - open.clientWidth) / 2;
}

/** The pages of one place. */
export function LinkTabs({ label, tabs, current }: LinkTabsProps): ReactElement {
  return (
    <nav ref={bringIntoView} aria-label={label} className={classes.tabs}>
      {tabs.map(({ to, label: words }) => (
        <Link key={to} to={to} aria-current={to === current ? 'page' : undefined}>
          {words}
        </Link>
      ))}
    </nav>
  );
}
