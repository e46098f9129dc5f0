import type { ReactElement } from 'react';
import { DestinationLink } from './DestinationLink';
import { SIDEBAR } from './links';
import classes from './Shell.module.css';

interface MenuProps {
  collapsed?: boolean;
  onChoose?: () => void;
}

export function Menu({ collapsed, onChoose }: MenuProps): ReactElement {
  return (
    <nav aria-label="Back office" className={classes.menu}>
      {SIDEBAR.map(({ title, links }) => (
        <div key={title ?? 'first'}>
          {title && !collapsed && <p className="eyebrow">{title}</p>}
          {links.map((link) => (
            <DestinationLink
              key={link.to}
              destination={link}
              iconOnly={collapsed}
              onClick={onChoose}
            />
          ))}
        </div>
      ))}
    </nav>
  );
}
