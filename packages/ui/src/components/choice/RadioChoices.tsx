import type { ReactElement } from 'react';
import { Choice } from './Choice';

interface RadioChoicesProps<Value extends string> {
  /** For a screen reader. */
  label: string;
  name: string;
  /** Each value's label. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few boxed options. */
export function RadioChoices<Value extends string>({
  label,
  name,
  options,
  value,
  onChange,
}: RadioChoicesProps<Value>): ReactElement {
  return (
    <div role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((each) => (
        <Choice
          key={each}
          type="radio"
          name={name}
          label={options[each]}
          checked={value === each}
          onChange={() => onChange(each)}
        />
      ))}
    </div>
  );
}
