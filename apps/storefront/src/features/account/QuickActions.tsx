import { t } from '@pallu/messages';
import {
  IconChevronRight,
  IconHeadset,
  IconHeart,
  IconMapPin,
  IconPackage,
  IconSettings,
} from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAddresses } from '../../data/addresses';
import { useMyOrders } from '../../data/orders';
import { paths } from '../../data/paths';
import { useHelpLink } from '../../data/shop';
import { useWishlist } from '../../data/wishlist';
import classes from './Account.module.css';

export function QuickActions(): ReactElement {
  const orders = useMyOrders(1).data?.total;
  const addresses = useAddresses().data?.length;
  const wished = useWishlist().ids.length;
  const helpLink = useHelpLink();
  const actions = [
    { Icon: IconPackage, label: t('My Orders'), to: '?view=orders', count: orders },
    { Icon: IconMapPin, label: t('My Addresses'), to: paths.addresses, count: addresses },
    { Icon: IconHeart, label: t('Wishlist'), to: paths.wishlist, count: wished },
    { Icon: IconSettings, label: t('Settings'), to: '?view=settings' },
    {
      Icon: IconHeadset,
      label: t('Help'),
      to: helpLink ?? paths.contact,
      outside: Boolean(helpLink),
    },
  ];
  return (
    <nav className={classes.actions} aria-label={t('Quick actions')}>
      {actions.map(({ Icon, label, to, count, outside }) => (
        <Link key={label} to={to} target={outside ? '_blank' : undefined}>
          <Icon />
          <span>{label}</span> <span className="muted figures">{count}</span>
          <IconChevronRight size={18} />
        </Link>
      ))}
    </nav>
  );
}
