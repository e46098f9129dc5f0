import { t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import { Choice } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useCurrency } from '../../data/currency';
import classes from './Purchase.module.css';
import type { AddOnChoicesState } from './use-add-on-choices';

const MAX_MEASUREMENT_LENGTH = 60;

function Measurement({
  label,
  choices,
}: {
  label: string;
  choices: AddOnChoicesState;
}): ReactElement {
  const missing = choices.missing.includes(label);
  return (
    <label className="small">
      {label}
      <input
        className="plain-input"
        name={label}
        maxLength={MAX_MEASUREMENT_LENGTH}
        aria-required
        aria-invalid={missing}
        value={choices.measurements[label] ?? ''}
        onChange={({ target }) => choices.measure(label, target.value)}
      />
      {missing && (
        <span className="problem">
          {choices.measurements[label]?.trim()
            ? t('{label} must be a number, such as 36 or 14.5.', { label })
            : t('Please fill this in.')}
        </span>
      )}
    </label>
  );
}

/** Fall, pico, stitching. None is ticked in advance. */
export function AddOnChoices({ choices }: { choices: AddOnChoicesState }): ReactElement | null {
  const { currency } = useCurrency();
  if (choices.offered.length === 0) return null;
  return (
    <fieldset className="choices">
      <legend className="eyebrow">{t('Fall, pico and stitching')}</legend>
      {choices.offered.map(({ _id, name, description, price, extraDays, measurements }) => (
        <Choice
          key={_id}
          type="checkbox"
          label={name}
          aside={price > 0 ? `+ ${formatMoney(price, currency)}` : t('Free')}
          description={`${description} ${extraDays > 0 ? t('{days, plural, one {Adds # day.} other {Adds # days.}}', { days: extraDays }) : ''}`.trim()}
          checked={choices.chosenIds.includes(_id)}
          onChange={() => choices.toggle(_id)}
        >
          {measurements.length > 0 && (
            <div className={classes.measurements}>
              {measurements.map((label) => (
                <Measurement key={label} label={label} choices={choices} />
              ))}
            </div>
          )}
        </Choice>
      ))}
    </fieldset>
  );
}
