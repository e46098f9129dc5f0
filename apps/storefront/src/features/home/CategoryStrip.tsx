import { ErrorState, Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCategories } from '../../data/catalogue';
import { aislePath } from '../../data/paths';
import classes from './CategoryStrip.module.css';

export function CategoryStrip({ title }: { title: string }): ReactElement | null {
  const { data, error, refetch } = useCategories();
  const stocked = data?.filter(({ count }) => count > 0);
  if (stocked?.length === 0) return null;
  return (
    <section className="section">
      {title && <h2 className="page section-title">{title}</h2>}
      {error && !data ? (
        <ErrorState message={error.message} onRetry={() => void refetch()} />
      ) : (
        <ul className={classes.strip}>
          {stocked?.map((aisle) => (
            <li key={aisle._id}>
              <Link to={aislePath(aisle)}>
                <Picture
                  src={aisle.image}
                  alt=""
                  sizes="(min-width: 640px) 112px, 84px"
                  ratio="1"
                />
                {aisle.title}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
