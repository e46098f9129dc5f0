import { t } from '@pallu/messages';
import { IconButton, IconHeart, IconMenu2, IconSearch, IconShoppingBag, IconUser } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { useCart } from '../../data/cart';
import { useCollections } from '../../data/catalogue';
import { useDrawers } from '../../data/drawers';
import { useMenu } from '../../data/menu';
import { aislePath, paths } from '../../data/paths';
import { useSession } from '../../data/session';
import { useWishlist } from '../../data/wishlist';
import classes from './Header.module.css';
import { Wordmark } from './Wordmark';

/** As many as fit beside the wordmark. */
const MOST_LINKS = 3;

export function Header(): ReactElement {
  const { open } = useDrawers();
  const { accountPath } = useSession();
  const { count } = useCart();
  const wishlist = useWishlist();
  const marked = useMenu().filter(({ inHeader }) => inHeader);
  const links = [
    ...marked,
    ...useCollections()
      .filter(
        ({ slug }) => !marked.some(({ link }) => link.endsWith(`/${encodeURIComponent(slug)}`)),
      )
      .map((aisle) => ({ label: aisle.title, link: aislePath(aisle) })),
  ];
  return (
    <header className={classes.header}>
      <div className={classes.bar}>
        <div className={classes.side}>
          <IconButton label={t('Menu')} onClick={() => open('menu')}>
            <IconMenu2 />
          </IconButton>
          <IconButton label={t('Search')} className={classes.wide} onClick={() => open('search')}>
            <IconSearch size={22} />
          </IconButton>
          <nav className={`eyebrow ${classes.links}`} aria-label={t('Main')}>
            {links.slice(0, MOST_LINKS).map(({ label, link }, index) => (
              <NavLink key={index} to={link} end>
                {label}
              </NavLink>
            ))}
          </nav>
        </div>
        <Wordmark />
        <div className={classes.side}>
          <IconButton
            label={t('Account')}
            renderRoot={(props) => <Link to={accountPath} {...props} />}
          >
            <IconUser />
          </IconButton>
          <IconButton
            label={t('Wishlist')}
            count={wishlist.count}
            className={classes.wide}
            renderRoot={(props) => <Link to={paths.wishlist} {...props} />}
          >
            <IconHeart />
          </IconButton>
          <IconButton
            label={t('Cart')}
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
