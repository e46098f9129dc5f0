import { t } from '@pallu/messages';
import { TempleBorder } from '@pallu/ui';
import { LanguageChoice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { shopQuery } from '../../../data/settings';
import classes from './Doorway.module.css';
import { switchLanguage } from '../../../data/language';

/** The frame of the pages that come before signing in. */
export function Doorway({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { data: shop } = useQuery(shopQuery);
  return (
    <main className={classes.doorway}>
      <title>{t('{title} · Back office', { title })}</title>
      <div className={classes.name}>
        <p>{shop?.name}</p>
        <p className="eyebrow">{t('Back office')}</p>
      </div>
      <div className={`stack ${classes.card}`}>
        <TempleBorder />
        <h1>{title}</h1>
        <LanguageChoice onChoose={switchLanguage} />
        {children}
      </div>
    </main>
  );
}
