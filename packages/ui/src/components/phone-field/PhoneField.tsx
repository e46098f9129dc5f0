import { TextInput } from '@mantine/core';
import { cleanPhone } from '@pallu/rules';
import type { ReactElement } from 'react';
import type { FieldProps } from '../../hooks/use-form';

const DIGITS = 10;
/** The start of a "+91" that is being typed. */
const PREFIX_BEGUN = /^\+9?$/;
/** Only the next digits tell a country code from the start of a number. */
const MAY_BE_PREFIXED = /^(00)?91/;

interface PhoneFieldProps extends FieldProps {
  label: string;
  description?: string;
}

/** Ten digits. A real `maxLength` would cut a pasted "+91 98765 43210" before it was cleaned. */
export function PhoneField({ onChange, ...field }: PhoneFieldProps): ReactElement {
  function change(typed: string): void {
    const phone = cleanPhone(typed);
    const digits = phone.replace(/\D/g, '');
    // Too many digits are kept if they came at once, so that a wrong paste is seen and refused.
    const typedOneMore =
      field.value.length === DIGITS &&
      digits.length === DIGITS + 1 &&
      !MAY_BE_PREFIXED.test(digits);
    if (!typedOneMore) onChange({ target: { value: PREFIX_BEGUN.test(phone) ? phone : digits } });
  }

  return (
    <TextInput
      {...field}
      type="tel"
      autoComplete="tel-national"
      placeholder="10-digit mobile number"
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      onChange={(event) => change(event.target.value)}
    />
  );
}
