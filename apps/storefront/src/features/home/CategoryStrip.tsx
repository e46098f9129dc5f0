import { ErrorState, Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCategories } from '../../data/catalogue';
import { categoryLabel, categoryPath } from '../../data/paths';
import classes from './CategoryStrip.module.css';

export function CategoryStrip(): ReactElement {
  const { data, error, refetch } = useCategories();
  return (
    <section className="section">
      <h2 className="section-title">SHOP BY CATEGORIES</h2>
      {error && !data ? (
        <ErrorState message={error.message} onRetry={() => void refetch()} />
      ) : (
        <ul className={classes.strip}>
          {data?.map(({ name, image }) => (
            <li key={name}>
              <Link to={categoryPath(name)}>
                <Picture src={image} alt="" sizes="(min-width: 640px) 120px, 84px" ratio="1" />
                {categoryLabel(name)}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
