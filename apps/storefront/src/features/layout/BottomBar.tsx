import { t } from '@pallu/messages';
import {
  IconBuildingStore,
  IconButton,
  IconHeart,
  IconHome,
  IconSearch,
  IconUser,
} from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useDrawers } from '../../data/drawers';
import { paths } from '../../data/paths';
import { useSession } from '../../data/session';
import { useWishlist } from '../../data/wishlist';
import classes from './BottomBar.module.css';

interface TabProps {
  label: string;
  to?: string;
  count?: number;
  onClick?: () => void;
  children: ReactNode;
}

function Tab({ to, children, ...button }: TabProps): ReactElement {
  return (
    <IconButton
      {...button}
      className={classes.tab}
      renderRoot={to ? (props) => <NavLink to={to} end {...props} /> : undefined}
    >
      {children}
      {button.label}
    </IconButton>
  );
}

/** The two tabs that the product page's own bar keeps. */
export function SearchAndAccountTabs(): ReactElement {
  const { open } = useDrawers();
  const { accountPath } = useSession();
  return (
    <>
      <Tab label={t('Search')} onClick={() => open('search')}>
        <IconSearch size={22} />
      </Tab>
      <Tab label={t('Account')} to={accountPath}>
        <IconUser size={22} />
      </Tab>
    </>
  );
}

export function BottomBar(): ReactElement {
  const { count } = useWishlist();
  return (
    <nav className={classes.bar} aria-label={t('Shortcuts')} data-bottom-bar>
      <Tab label={t('Home')} to={paths.home}>
        <IconHome size={22} />
      </Tab>
      <Tab label={t('Shop')} to={paths.shop}>
        <IconBuildingStore size={22} />
      </Tab>
      <Tab label={t('Wishlist')} to={paths.wishlist} count={count}>
        <IconHeart size={22} />
      </Tab>
      <SearchAndAccountTabs />
    </nav>
  );
}
