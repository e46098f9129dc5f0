import { NativeSelect, TextInput } from '@mantine/core';
import { cleanPincode, PINCODE_PATTERN, STATES, statesForPincode } from '@pallu/rules';
import type { ReactElement } from 'react';
import type { Form } from '../../hooks/use-form';
import classes from './AddressFields.module.css';

export type AddressValues = Record<'line1' | 'line2' | 'pincode' | 'city' | 'state', string>;

const STATE_OPTIONS = [{ value: '', label: 'Choose' }, ...STATES.map(({ name }) => name)];

function statesFor(typed: string): string[] {
  const pincode = cleanPincode(typed);
  return PINCODE_PATTERN.test(pincode) ? statesForPincode(pincode) : [];
}

interface AddressFieldsProps {
  form: Pick<Form<AddressValues>, 'values' | 'set' | 'field'>;
}

/** An Indian address. The PIN code suggests the state; a mismatch warns and never blocks. */
export function AddressFields({ form }: AddressFieldsProps): ReactElement {
  const { state } = form.values;
  const likely = statesFor(form.values.pincode);
  const mismatch = state !== '' && likely.length > 0 && !likely.includes(state);

  function changePincode(pincode: string): void {
    const states = statesFor(pincode);
    const [suggested = state] = states.includes(state) ? [] : states;
    form.set({ pincode, ...(suggested !== state && { state: suggested }) });
  }

  return (
    <div className={classes.fields}>
      <TextInput
        label="Address"
        placeholder="House number, building, street"
        autoComplete="address-line1"
        aria-required
        {...form.field('line1')}
      />
      <TextInput
        label="Area or landmark (optional)"
        autoComplete="address-line2"
        {...form.field('line2')}
      />
      <div className={classes.pair}>
        <TextInput
          label="PIN code"
          inputMode="numeric"
          autoComplete="postal-code"
          aria-required
          {...form.field('pincode')}
          onChange={(event) => changePincode(event.target.value)}
        />
        <TextInput
          label="City"
          autoComplete="address-level2"
          aria-required
          {...form.field('city')}
        />
      </div>
      <div>
        <NativeSelect
          label="State"
          data={STATE_OPTIONS}
          autoComplete="address-level1"
          aria-required
          {...form.field('state')}
        />
        <p className={classes.warning} aria-live="polite">
          {mismatch && `This PIN code is usually in ${likely.join(' or ')}. Please check both.`}
        </p>
      </div>
    </div>
  );
}
