import { NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { cleanPincode, isAbroad, PINCODE_PATTERN, STATES, statesForPincode } from '@pallu/rules';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Form } from '../../hooks/use-form';
import type { AddressValues } from './address-values';
import classes from './AddressFields.module.css';
import { type AddressFormat, ForeignFields } from './ForeignFields';

type Place = Pick<AddressValues, 'city' | 'state'>;

function statesFor(typed: string): string[] {
  const pincode = cleanPincode(typed);
  return PINCODE_PATTERN.test(pincode) ? statesForPincode(pincode) : [];
}

interface AddressFieldsProps {
  form: Pick<Form<AddressValues>, 'values' | 'set' | 'field'>;
  /** Finds a PIN code's city and state. Without it, or if it fails, only the state is suggested. */
  lookUp?: (pincode: string) => Promise<Place>;
  /** Finds the fields that another country's addresses have. */
  formatOf?: (country: string) => Promise<AddressFormat>;
}

/** The PIN code suggests the city and state; a mismatch warns and never blocks. */
function IndianFields({ form, lookUp }: AddressFieldsProps): ReactElement {
  const { state } = form.values;
  const likely = statesFor(form.values.pincode);
  const mismatch = state !== '' && likely.length > 0 && !likely.includes(state);

  const cityInput = useRef<HTMLInputElement>(null);
  const suggestedCity = useRef('');

  /** The answer may come late, so it fills only what is still as the last suggestion left it. */
  function suggest(pincode: string, guessedState: string, place: Place): void {
    form.set((current) => {
      if (current.pincode !== pincode) return {};
      const isFree =
        ['', suggestedCity.current].includes(current.city) &&
        document.activeElement !== cityInput.current;
      if (isFree) suggestedCity.current = place.city;
      return {
        ...(isFree && { city: place.city }),
        ...(place.state && current.state === guessedState && { state: place.state }),
      };
    });
  }

  function changePincode(pincode: string): void {
    const states = statesFor(pincode);
    const [suggested = state] = states.includes(state) ? [] : states;
    form.set({ pincode, ...(suggested !== state && { state: suggested }) });
    if (states.length === 0) return;
    lookUp?.(cleanPincode(pincode)).then(
      // At once, or the shopper could enter the city between the check and the filling.
      (place) => flushSync(() => suggest(pincode, suggested, place)),
      () => undefined,
    );
  }

  // A PIN code that she gave earlier suggests as one that is typed does.
  const begin = useEffectEvent(() => {
    if (!state && likely.length > 0) changePincode(form.values.pincode);
  });
  useEffect(() => begin(), []);

  return (
    <div className={classes.fields}>
      <div className={classes.pair}>
        <TextInput
          label={t('PIN code')}
          inputMode="numeric"
          autoComplete="postal-code"
          aria-required
          {...form.field('pincode')}
          onChange={(event) => changePincode(event.target.value)}
        />
        <TextInput
          label={t('City')}
          autoComplete="address-level2"
          aria-required
          ref={cityInput}
          {...form.field('city')}
          onFocus={({ target }) => {
            if (target.value === suggestedCity.current) target.select();
          }}
        />
      </div>
      <div>
        <NativeSelect
          label={t('State')}
          data={[{ value: '', label: t('Choose') }, ...STATES.map(({ name }) => name)]}
          autoComplete="address-level1"
          aria-required
          {...form.field('state')}
        />
        <p className={classes.warning} aria-live="polite">
          {mismatch &&
            t('This PIN code is usually in {state}. Please check both.', {
              state: likely.join(' / '),
            })}
        </p>
      </div>
      <TextInput
        label={t('Address')}
        placeholder={t('House number, building, street')}
        autoComplete="address-line1"
        aria-required
        {...form.field('line1')}
      />
      <TextInput
        label={t('Area or landmark (optional)')}
        autoComplete="address-line2"
        {...form.field('line2')}
      />
    </div>
  );
}

/** An address in the form's `country`. */
export function AddressFields(props: AddressFieldsProps): ReactElement {
  return isAbroad(props.form.values) ? <ForeignFields {...props} /> : <IndianFields {...props} />;
}
