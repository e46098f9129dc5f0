import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../components/picture/Picture';
import { Link } from './Link';
import classes from './Rows.module.css';

export function Rows({ children }: { children: ReactNode }): ReactElement {
  return <ul className={classes.rows}>{children}</ul>;
}

interface RowProps {
  title: ReactNode;
  /** Makes the whole row a link. */
  to?: string;
  picture?: string;
  icon?: ReactNode;
  /** A figure, a tag or an icon button, which stays beside the title. */
  aside?: ReactNode;
  /** Buttons, which drop below the text on a phone. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Row({
  title,
  to,
  picture,
  icon,
  aside,
  actions,
  children,
}: RowProps): ReactElement {
  return (
    <li className={classes.row}>
      {picture !== undefined && (
        <Picture src={picture} alt="" sizes="64px" className={classes.picture} />
      )}
      {icon}
      <div className={classes.text}>
        <div className={classes.title}>{to ? <Link to={to}>{title}</Link> : title}</div>
        {children && <div className={classes.detail}>{children}</div>}
      </div>
      {aside && <div className={classes.aside}>{aside}</div>}
      {actions && <div className={`inline ${classes.actions}`}>{actions}</div>}
    </li>
  );
}
