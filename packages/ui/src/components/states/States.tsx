import { t } from '@pallu/messages';
import type { ReactElement, ReactNode } from 'react';
import classes from './States.module.css';

export function LoadingState({ label = t('Loading...') }: { label?: string }): ReactElement {
  return (
    <div className={classes.state} role="status">
      <span className="spinner muted" />
      <p className="muted">{label}</p>
    </div>
  );
}

interface EmptyStateProps {
  title: string;
  /** Pass 'h1' when this is all that the page shows. */
  titleAs?: 'h1' | 'h2' | 'p';
  description?: string;
  icon?: ReactNode;
  /** The way onward. */
  children?: ReactNode;
}

export function EmptyState({
  title,
  titleAs: Title = 'p',
  description,
  icon,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <div className={classes.state}>
      {icon && <span className={classes.icon}>{icon}</span>}
      <Title className={classes.title}>{title}</Title>
      {description && <p className="muted">{description}</p>}
      {children && <div className={classes.actions}>{children}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  /** The cause, fit to show to a person. */
  message?: string;
  onRetry: () => void;
}

/** A failed load, which must never pass for an empty list. */
export function ErrorState({
  title = t('Something went wrong'),
  message,
  onRetry,
}: ErrorStateProps): ReactElement {
  return (
    <div role="alert">
      <EmptyState title={title} description={message}>
        <button type="button" className="button outline" onClick={() => onRetry()}>
          {t('Try again')}
        </button>
      </EmptyState>
    </div>
  );
}

/** Why a form's call failed, beside its button. Draws nothing until it has. */
export function FormError({
  message,
}: {
  message: string | null | undefined;
}): ReactElement | null {
  if (!message) return null;
  return (
    <p role="alert" className={classes.formError}>
      {message}
    </p>
  );
}
