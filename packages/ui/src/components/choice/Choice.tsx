import { type ReactElement, type ReactNode, useId } from 'react';
import classes from './Choice.module.css';

interface ChoiceProps {
  type: 'radio' | 'checkbox';
  /** Groups radio buttons. */
  name?: string;
  label: string;
  description?: string;
  /** At the end of the label's line, such as a price. */
  aside?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
  /** Shown beneath once it is chosen. */
  children?: ReactNode;
}

/** A boxed option with a large target: a way to pay, an address, an add-on. */
export function Choice({
  label,
  description,
  aside,
  children,
  ...input
}: ChoiceProps): ReactElement {
  const id = useId();
  return (
    <div className={classes.choice} data-checked={input.checked || undefined}>
      <label>
        <input
          {...input}
          aria-labelledby={`${id}-label`}
          aria-describedby={`${id}-aside ${id}-description`}
        />
        <span id={`${id}-label`}>{label}</span>
        <span id={`${id}-aside`} className="figures">
          {aside}
        </span>
        <small id={`${id}-description`} className="muted">
          {description}
        </small>
      </label>
      {input.checked && children}
    </div>
  );
}
