import { FormError } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import classes from './ActionBar.module.css';

interface ActionBarProps {
  /** A few words beside the buttons, where there is room. */
  note?: string;
  /** Why the last attempt failed. */
  failure?: string;
  children: ReactNode;
}

/** A page's main buttons, kept under the thumb. On a phone it takes the place of the bottom bar. */
export function ActionBar({ note, failure, children }: ActionBarProps): ReactElement {
  return (
    <div className={`screen-only ${classes.bar}`} data-action-bar>
      <FormError message={failure} />
      <span className={`muted ${classes.note}`}>{note}</span>
      {children}
    </div>
  );
}
