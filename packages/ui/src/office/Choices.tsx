import type { ReactElement, ReactNode } from 'react';
import classes from './Choices.module.css';

interface ChoicesProps {
  label: string;
  options: { value: string; label: ReactNode }[];
  /** In the order that they were chosen. */
  values: string[];
  onChange: (values: string[]) => void;
}

/** Any number of choices among a few. */
export function Choices({ label, options, values, onChange }: ChoicesProps): ReactElement {
  return (
    <fieldset className={classes.choices}>
      <legend>{label}</legend>
      {options.map(({ value, label: words }) => {
        const chosen = values.includes(value);
        return (
          <button
            key={value}
            type="button"
            aria-pressed={chosen}
            onClick={() =>
              onChange(chosen ? values.filter((each) => each !== value) : [...values, value])
            }
          >
            {words}
          </button>
        );
      })}
    </fieldset>
  );
}
