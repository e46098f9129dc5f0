import { colourLabel, swatchOf } from '@pallu/rules';
import type { ReactElement } from 'react';
import classes from './Swatches.module.css';

interface SwatchesProps {
  /** Names in lower case. One that has no swatch is shown by its name alone. */
  colours: readonly string[];
  chosen: string | undefined;
  /** Choosing the chosen one again gives nothing. */
  onChoose: (colour: string | undefined) => void;
}

/** Each colour has its name beside it, for those who cannot tell them apart. */
export function Swatches({ colours, chosen, onChoose }: SwatchesProps): ReactElement {
  return (
    <div className={classes.swatches}>
      {colours.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={() => onChoose(name === chosen ? undefined : name)}
        >
          <span style={{ backgroundColor: swatchOf(name) }} />
          {colourLabel(name)}
        </button>
      ))}
    </div>
  );
}
