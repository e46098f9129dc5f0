import { pictureSources } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../data/paths';
import { useShop } from '../../data/shop';
import classes from './Header.module.css';

export function Wordmark(): ReactElement {
  const { name, logo } = useShop();
  return (
    <Link to={paths.home} className="wordmark">
      {logo ? (
        <img
          className={classes.logo}
          sizes="200px"
          srcSet={pictureSources(logo).srcSet}
          src={logo}
          alt={name}
        />
      ) : (
        name
      )}
    </Link>
  );
}
