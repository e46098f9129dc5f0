import { IconButton, IconHeart, IconMenu2, IconSearch, IconShoppingBag, IconUser } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { useCart } from '../../data/cart';
import { useDrawers } from '../../data/drawers';
import { COLLECTIONS, paths } from '../../data/paths';
import { useSession } from '../../data/session';
import { useWishlist } from '../../data/wishlist';
import classes from './Header.module.css';
import { Wordmark } from './Wordmark';

export function Header(): ReactElement {
  const { open } = useDrawers();
  const { accountPath } = useSession();
  const { count } = useCart();
  const { ids } = useWishlist();
  return (
    <header className={classes.header}>
      <div className={classes.bar}>
        <div className={classes.side}>
          <IconButton label="Menu" onClick={() => open('menu')}>
            <IconMenu2 />
          </IconButton>
          <IconButton label="Search" className={classes.wide} onClick={() => open('search')}>
            <IconSearch size={22} />
          </IconButton>
          <nav className={`eyebrow ${classes.links}`} aria-label="Main">
            <NavLink to={paths.shop}>Shop</NavLink>
            {COLLECTIONS.map(({ path, title }) => (
              <NavLink key={path} to={path}>
                {title}
              </NavLink>
            ))}
          </nav>
        </div>
        <Wordmark />
        <div className={classes.side}>
          <IconButton label="Account" renderRoot={(props) => <Link to={accountPath} {...props} />}>
            <IconUser />
          </IconButton>
          <IconButton
            label="Wishlist"
            count={ids.length}
            className={classes.wide}
            renderRoot={(props) => <Link to={paths.wishlist} {...props} />}
          >
            <IconHeart />
          </IconButton>
          <IconButton
            label="Cart"
            count={count}
            renderRoot={(props) => <Link to={paths.cart} {...props} />}
          >
            <IconShoppingBag />
          </IconButton>
        </div>
      </div>
    </header>
  );
}
