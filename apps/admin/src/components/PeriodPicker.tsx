import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { Chips } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import type { Period } from '../data/earnings';
import { periodOf, PERIODS } from '../data/periods';
import { oneOf } from './use-list-params';

/** As the URL holds it. */
type Choice = Record<'period' | 'from' | 'to', string>;

export const USUAL_PERIOD: Choice = { period: '30-days', from: '', to: '' };
const DAY_PATTERN = /^2\d{3}-\d\d-\d\d$/;

export function chosenPeriod(choice: Choice): Period {
  const [from = '', to = ''] = [choice.from, choice.to].map((day) => DAY_PATTERN.exec(day)?.[0]);
  return periodOf(oneOf(PERIODS, choice.period), { from, to });
}

interface PeriodPickerProps {
  choice: Choice;
  onChange: (changes: Partial<Choice>) => void;
}

export function PeriodPicker({ choice, onChange }: PeriodPickerProps): ReactElement {
  const name = oneOf(PERIODS, choice.period);
  return (
    <>
      <Chips
        label={t('Period')}
        options={PERIODS}
        value={name}
        onChange={(period) => onChange({ period })}
      />
      {name === 'chosen' && (
        <div className="pairs">
          {(['from', 'to'] as const).map((end) => (
            <TextInput
              key={end}
              label={end === 'from' ? t('From') : t('To')}
              type="date"
              defaultValue={chosenPeriod(choice)[end]}
              onChange={({ target }) => onChange({ [end]: target.value })}
            />
          ))}
        </div>
      )}
    </>
  );
}
