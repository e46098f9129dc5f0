import { TempleBorder } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { shopQuery } from '../../../data/settings';
import classes from './Doorway.module.css';

/** The frame of the pages that come before signing in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { data: shop } = useQuery(shopQuery);
  return (
    <main className={classes.doorway}>
      <title>{`${title} · Back office`}</title>
      <div className={classes.name}>
        <p>{shop?.name}</p>
        <p className="eyebrow">Back office</p>
      </div>
      <div className={`stack ${classes.card}`}>
        <TempleBorder />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
