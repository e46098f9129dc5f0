import type { ReactElement } from 'react';
import classes from './Steps.module.css';

interface StepsProps {
  label: string;
  steps: readonly string[];
  /** The index of the last step reached. */
  reached: number;
}

/** How far something has come, such as a parcel. */
export function Steps({ label, steps, reached }: StepsProps): ReactElement {
  return (
    <ol className={classes.steps} aria-label={label}>
      {steps.map((step, index) => (
        <li
          key={step}
          data-reached={index <= reached || undefined}
          aria-current={index === reached ? 'step' : undefined}
        >
          {step}
        </li>
      ))}
    </ol>
  );
}
