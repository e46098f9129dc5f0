import type { ReactElement } from 'react';
import { DestinationLink } from './DestinationLink';
import classes from './Shell.module.css';
import { useDestinations } from './use-destinations';

interface MenuProps {
  collapsed?: boolean;
  onChoose?: () => void;
}

export function Menu({ collapsed, onChoose }: MenuProps): ReactElement {
  const { sidebar } = useDestinations();
  return (
    <nav aria-label="Back office" className={classes.menu}>
      {sidebar.map(({ title, links }) => (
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
