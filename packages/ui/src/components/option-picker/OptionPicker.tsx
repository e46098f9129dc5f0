import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { Picture } from '../picture/Picture';
import classes from './OptionPicker.module.css';

interface OptionValue {
  value: string;
  image?: string;
  /** `here` can still be chosen: it is sold out only with what else is chosen. */
  soldOut?: 'here' | 'everywhere';
}

interface OptionPickerProps {
  /** Of the radio buttons. */
  name: string;
  label: string;
  values: readonly OptionValue[];
  chosen: string | undefined;
  fault?: string;
  onChoose: (value: string) => void;
}

/** One of a product's options, such as its size. */
export function OptionPicker({
  name,
  label,
  values,
  chosen,
  fault,
  onChoose,
}: OptionPickerProps): ReactElement {
  return (
    <fieldset>
      <legend className="eyebrow">{label}</legend>
      <div className={classes.values}>
        {values.map(({ value, image, soldOut }) => (
          <label key={value} data-sold={soldOut}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              disabled={soldOut === 'everywhere'}
              onChange={() => onChoose(value)}
            />
            {image && (
              <Picture src={image} alt="" sizes="32px" ratio="1" className={classes.picture} />
            )}
            {value}
            {soldOut && <span className="visually-hidden">, {t('sold out')}</span>}
          </label>
        ))}
      </div>
      <p className={classes.fault} role="alert">
        {fault}
      </p>
    </fieldset>
  );
}
