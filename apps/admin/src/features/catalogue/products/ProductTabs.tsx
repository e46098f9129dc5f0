import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { paths } from '../../../data/paths';
import classes from './Products.module.css';

export function ProductTabs(): ReactElement {
  return (
    <nav aria-label={t('Product Management')} className={classes.tabs}>
      <NavLink to={paths.addProduct}>{t('Add Product')}</NavLink>
      <NavLink to={paths.products}>{t('Manage Products')}</NavLink>
    </nav>
  );
}
