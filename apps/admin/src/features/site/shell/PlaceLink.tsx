import { say, t } from '@pallu/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { newOrderCountQuery } from '../../../data/orders';
import { paths } from '../../../data/paths';
import { isWithin, type Place } from './links';
import classes from './Shell.module.css';

function NewOrderBadge(): ReactElement | null {
  const { data: count = 0 } = useQuery(newOrderCountQuery);
  if (count === 0) return null;
  return (
    <span className={classes.badge}>
      {count > 99 ? '99+' : count}
      <span className="visually-hidden"> {t('new')}</span>
    </span>
  );
}

interface PlaceLinkProps {
  place: Place;
  iconOnly?: boolean;
  onClick?: () => void;
}

export function PlaceLink({ place, iconOnly, onClick }: PlaceLinkProps): ReactElement {
  const { to, label, icon: Icon } = place;
  const isOpen = isWithin(place, useLocation().pathname);
  return (
    <Link
      to={to}
      className={classes.link}
      aria-current={isOpen ? 'page' : undefined}
      title={iconOnly ? say(label) : undefined}
      onClick={onClick}
    >
      <Icon size={22} />
      <span className={iconOnly ? 'visually-hidden' : undefined}>{say(label)}</span>{' '}
      {to === paths.orders && <NewOrderBadge />}
    </Link>
  );
}
