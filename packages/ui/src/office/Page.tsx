import { t } from '@pallu/messages';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from './Link';
import classes from './Page.module.css';

interface PageProps {
  title: string;
  description?: ReactNode;
  /** The list that this page was opened from. */
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** For a page that is one column of text or fields. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  description,
  back,
  actions,
  narrow,
  children,
}: PageProps): ReactElement {
  return (
    <div className={`stack ${classes.page}`} data-narrow={narrow}>
      <title>{t('{title} · Back office', { title })}</title>
      <div className={`screen-only ${classes.header}`}>
        <div className={classes.heading}>
          {back && (
            <Link to={back.to} className={classes.back}>
              <IconArrowLeft size={16} /> {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {description && <div className="muted">{description}</div>}
        </div>
        {actions && <div className="inline">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
