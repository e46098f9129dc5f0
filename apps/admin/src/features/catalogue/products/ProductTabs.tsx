import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { paths } from '../../../data/paths';
import classes from './Products.module.css';

export function ProductTabs(): ReactElement {
  return (
    <nav aria-label="Product Management" className={classes.tabs}>
      <NavLink to={paths.addProduct}>Add Product</NavLink>
      <NavLink to={paths.products}>Manage Products</NavLink>
    </nav>
  );
}
