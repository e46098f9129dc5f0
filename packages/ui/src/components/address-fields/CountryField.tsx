import { NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { countryName, FOREIGN_COUNTRIES } from '@pallu/rules';
import { type ReactElement, useMemo } from 'react';
import type { FieldProps } from '../../hooks/use-form';
import { type AddressValues, phoneBeside } from './address-values';

interface CountryFieldProps extends Omit<FieldProps, 'onChange'> {
  label?: string;
  /** Codes to list straight after India. */
  first?: string[];
  /** The phone that is in the same form. */
  phone: string;
  /** Gives what has to change with the country: one country's city, state and postcode mean nothing in another. */
  onChange: (address: Partial<AddressValues>, phone: string) => void;
}

export function countryOptions(codes = FOREIGN_COUNTRIES): { value: string; label: string }[] {
  return codes
    .map((value) => ({ value, label: countryName(value) }))
    .sort((left, right) => left.label.localeCompare(right.label, 'en'));
}

export function CountryField({
  label = t('Country'),
  first = [],
  phone,
  value,
  onChange,
  ...field
}: CountryFieldProps): ReactElement {
  const all = useMemo(() => countryOptions(), []);
  const isFirst = (option: { value: string }): boolean => first.includes(option.value);

  function change(code: string): void {
    const country = code === 'IN' ? '' : code;
    // A number that was typed for one country abroad is not India's.
    onChange(
      { country, city: '', state: '', pincode: '' },
      value ? phone : phoneBeside({ country }, phone),
    );
  }

  return (
    <NativeSelect
      {...field}
      label={label}
      autoComplete="country"
      data={[
        { value: 'IN', label: t('India') },
        ...all.filter(isFirst),
        ...all.filter((option) => !isFirst(option)),
      ]}
      value={value || 'IN'}
      onChange={({ target }) => change(target.value)}
    />
  );
}
