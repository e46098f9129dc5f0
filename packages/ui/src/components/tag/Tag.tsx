import type { ReactElement, ReactNode } from 'react';
import classes from './Tag.module.css';

export type Tone = 'neutral' | 'good' | 'warning' | 'bad' | 'info';

interface TagProps {
  tone?: Tone;
  children: ReactNode;
}

/** A word or two of status. */
export function Tag({ tone = 'neutral', children }: TagProps): ReactElement {
  return (
    <span className={classes.tag} data-tag data-tone={tone}>
      {children}
    </span>
  );
}
