import { say, type Words } from '@pallu/messages';
import type { ReactElement } from 'react';
import classes from './Chips.module.css';

interface ChipsProps<Value extends string> {
  label: string;
  /** Each value and its words. */
  options: Record<Value, Words>;
  value: Value;
  /** On a phone they scroll sideways, unless all must be seen. */
  wraps?: boolean;
  onChange: (value: Value) => void;
}

/** One choice among a few, each a single tap away. */
export function Chips<Value extends string>({
  label,
  options,
  value,
  wraps,
  onChange,
}: ChipsProps<Value>): ReactElement {
  return (
    <div role="group" aria-label={label} className={classes.chips} data-wraps={wraps}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {say(options[option])}
        </button>
      ))}
    </div>
  );
}
