import type { MouseEventHandler, ReactElement, ReactNode } from 'react';
import classes from './IconButton.module.css';

interface RootProps {
  className: string;
  'aria-label': string;
  children: ReactNode;
}

interface IconButtonProps {
  label: string;
  /** Shown as a badge when above nought. */
  count?: number;
  pressed?: boolean;
  disabled?: boolean;
  /** Each tap counts, even before the page works. */
  'data-repeats'?: boolean;
  className?: string;
  onClick?: MouseEventHandler;
  /** To make it a link. */
  renderRoot?: (props: RootProps) => ReactElement;
  children: ReactNode;
}

/** An icon with a 44 px target, a spoken label and an optional count. */
export function IconButton({
  label,
  count = 0,
  pressed,
  className = '',
  renderRoot,
  children,
  ...button
}: IconButtonProps): ReactElement {
  const shown = count > 99 ? '99+' : count;
  const root: RootProps = {
    className: `${classes.button} ${className}`,
    'aria-label': count > 0 ? `${label}, ${shown}` : label,
    children: (
      <>
        {children}
        {count > 0 && <span className={classes.count}> {shown}</span>}
      </>
    ),
  };
  return (
    renderRoot?.(root) ?? <button type="button" aria-pressed={pressed} {...root} {...button} />
  );
}
