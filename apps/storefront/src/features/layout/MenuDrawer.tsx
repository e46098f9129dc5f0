import { Drawer } from '@mantine/core';
import { ErrorState, IconChevronRight, Picture, Tabs, useOverlay } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useFabrics } from '../../data/catalogue';
import { categoryPath, COLLECTIONS, paths } from '../../data/paths';
import classes from './MenuDrawer.module.css';

function Categories(): ReactElement {
  const fabrics = useFabrics();
  return (
    <nav className={classes.links} aria-label="Categories">
      <details>
        <summary>
          Fabrics <IconChevronRight size={18} />
        </summary>
        <div className={classes.fabrics}>
          {fabrics.error && !fabrics.data && <ErrorState onRetry={() => void fabrics.refetch()} />}
          {fabrics.data?.map(({ name, image }) => (
            <Link key={name} to={categoryPath(name)}>
              <Picture src={image} alt="" sizes="36px" ratio="1" />
              {name}
            </Link>
          ))}
        </div>
      </details>
      {COLLECTIONS.map(({ path, title }) => (
        <Link key={path} to={path}>
          {title}
        </Link>
      ))}
    </nav>
  );
}

export default function MenuDrawer({ onClosed }: { onClosed: () => void }): ReactElement {
  const menu = (
    <nav className={classes.links} aria-label="Menu">
      <Link to={paths.home}>Home</Link>
      <Link to={paths.shop}>Shop</Link>
      <Link to={paths.about}>About Us</Link>
      <Link to={paths.contact}>Contact Us</Link>
    </nav>
  );
  return (
    <Drawer {...useOverlay(onClosed)} title="Browse" size="min(380px, 85vw)">
      <Tabs label="Browse" panels={{ Menu: menu, Categories: <Categories /> }} />
    </Drawer>
  );
}
