import type { ReactElement, ReactNode } from 'react';
import { FormError } from '../components/states/States';
import classes from './ActionBar.module.css';

interface ActionBarProps {
  /** A few words beside the buttons, where there is room. */
  note?: string;
  /** Why the last attempt failed. */
  failure?: string;
  children: ReactNode;
}

/** The bar grows with a failure's words, and a toast must never cover its buttons. */
function keepToastsAbove(bar: HTMLDivElement): () => void {
  const { style } = document.body;
  const observer = new ResizeObserver(() =>
    style.setProperty('--pallu-bottom-bar', `${bar.offsetHeight}px`),
  );
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty('--pallu-bottom-bar');
  };
}

/** A page's main buttons, kept under the thumb. On a phone it takes the place of the bottom bar. */
export function ActionBar({ note, failure, children }: ActionBarProps): ReactElement {
  return (
    <div ref={keepToastsAbove} className={`screen-only ${classes.bar}`} data-action-bar>
      <FormError message={failure} />
      <span className={`muted ${classes.note}`}>{note}</span>
      {children}
    </div>
  );
}
