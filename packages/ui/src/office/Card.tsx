import { type ReactElement, type ReactNode, useId } from 'react';
import classes from './Card.module.css';

interface CardProps {
  title?: string;
  description?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A sheet of paper on the page's ground. With a title it is a named region. */
export function Card({ title, description, action, children }: CardProps): ReactElement {
  const id = useId();
  return (
    <section className={classes.card} aria-labelledby={title && id}>
      {title && (
        <div className={classes.header}>
          <div>
            <h2 id={id}>{title}</h2>
            {description && <p className="muted small">{description}</p>}
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
