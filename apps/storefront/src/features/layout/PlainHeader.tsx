import { t } from '@pallu/messages';
import { IconArrowLeft } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { paths } from '../../data/paths';
import classes from './Header.module.css';
import { Wordmark } from './Wordmark';

/** For the pages outside the shop's layout: the name, and one step back. */
export function PlainHeader(): ReactElement {
  const onOrders = useMatch(paths.orders);
  const onAddresses = useMatch(paths.addresses);
  const belowAccount = onOrders ?? onAddresses;
  return (
    <header className={classes.header}>
      <div className={`${classes.bar} ${classes.plain}`}>
        <Link to={belowAccount ? paths.account : paths.shop} className="eyebrow">
          <IconArrowLeft size={18} /> {belowAccount ? t('Account') : t('Shop')}
        </Link>
        <Wordmark />
      </div>
    </header>
  );
}
