import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { cleanPhone, isAbroad } from '@pallu/rules';
import type { ReactElement } from 'react';
import type { FieldProps } from '../../hooks/use-form';

const DIGITS = 10;
/** Only the next digits tell a country code from the start of a number. */
const MAY_BE_PREFIXED = /^(00)?91/;

interface PhoneFieldProps extends FieldProps {
  label: string;
  description?: string;
  placeholder?: string;
  /** Of the address beside it. Abroad, the number is left as typed, for the server to read. */
  country?: string;
}

/** Ten digits, or another country's number after its code. A real `maxLength` would cut a pasted "+91 98765 43210" before it was cleaned. */
export function PhoneField({ onChange, country, ...field }: PhoneFieldProps): ReactElement {
  const abroad = isAbroad({ country });

  function change(typed: string): void {
    const phone = cleanPhone(typed);
    if (abroad || phone.startsWith('+')) {
      onChange({ target: { value: abroad ? typed : phone } });
      return;
    }
    const digits = phone.replace(/\D/g, '');
    // Too many digits are kept if they came at once, so that a wrong paste is seen and refused.
    const typedOneMore =
      field.value.length === DIGITS &&
      digits.length === DIGITS + 1 &&
      !MAY_BE_PREFIXED.test(digits);
    if (!typedOneMore) onChange({ target: { value: digits } });
  }

  return (
    <TextInput
      placeholder={abroad ? t('Local number, or + and country code') : t('10-digit mobile number')}
      {...field}
      type="tel"
      autoComplete={abroad ? 'tel' : 'tel-national'}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      onChange={(event) => change(event.target.value)}
    />
  );
}
