import { say, t } from '@pallu/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { newOrderCountQuery } from '../../../data/orders';
import { paths } from '../../../data/paths';
import type { Destination } from './links';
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

interface DestinationLinkProps {
  destination: Destination;
  iconOnly?: boolean;
  onClick?: () => void;
}

export function DestinationLink({
  destination: { to, label, icon: Icon },
  iconOnly,
  onClick,
}: DestinationLinkProps): ReactElement {
  return (
    <NavLink
      to={to}
      className={classes.link ?? ''}
      title={iconOnly ? say(label) : undefined}
      onClick={onClick}
    >
      <Icon size={20} />
      <span className={iconOnly ? 'visually-hidden' : undefined}>{say(label)}</span>{' '}
      {to === paths.orders && <NewOrderBadge />}
    </NavLink>
  );
}
