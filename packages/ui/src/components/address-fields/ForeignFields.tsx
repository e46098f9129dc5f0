import { NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { type ReactElement, useEffect, useState } from 'react';
import type { Form } from '../../hooks/use-form';
import type { AddressValues } from './address-values';
import classes from './AddressFields.module.css';

interface Field {
  label: string;
  required: boolean;
}

/** A field that the country's addresses do not have is null. */
export interface AddressFormat {
  city: Field | null;
  state: (Field & { regions: { code: string; name: string }[] }) | null;
  pincode: (Field & { example: string }) | null;
}

/** Until a country's own has come, or if it cannot be had. The server checks the address either way. */
function anyFormat(): AddressFormat {
  return {
    city: { label: t('City'), required: true },
    state: { label: t('State or province'), required: false, regions: [] },
    pincode: { label: t('Postcode'), required: true, example: '' },
  };
}

function named({ label, required }: Field): { label: string; 'aria-required': boolean } {
  return {
    label: required ? label : t('{label} (optional)', { label }),
    'aria-required': required,
  };
}

interface ForeignFieldsProps {
  form: Pick<Form<AddressValues>, 'values' | 'field'>;
  formatOf?: (country: string) => Promise<AddressFormat>;
}

export function ForeignFields({ form, formatOf }: ForeignFieldsProps): ReactElement {
  const { country, state: typed } = form.values;
  const [formats, setFormats] = useState<Record<string, AddressFormat>>({});
  useEffect(() => {
    formatOf?.(country).then(
      (format) => setFormats((known) => ({ ...known, [country]: format })),
      () => undefined,
    );
  }, [country, formatOf]);
  const { city, state, pincode } = formats[country] ?? anyFormat();
  const regions = state?.regions ?? [];
  const chosen = regions.find(({ code, name }) => [code, name].includes(typed));

  return (
    <div className={classes.fields}>
      <TextInput
        label={t('Address')}
        placeholder={t('Number and street')}
        autoComplete="address-line1"
        aria-required
        {...form.field('line1')}
      />
      <TextInput
        label={t('Apartment or unit (optional)')}
        autoComplete="address-line2"
        {...form.field('line2')}
      />
      {city && <TextInput {...named(city)} autoComplete="address-level2" {...form.field('city')} />}
      {state && regions.length > 0 && (
        <NativeSelect
          {...named(state)}
          data={[
            { value: '', label: t('Choose') },
            ...new Set(regions.map(({ name }) => name).sort()),
          ]}
          autoComplete="address-level1"
          {...form.field('state')}
          value={chosen?.name ?? ''}
        />
      )}
      {state && regions.length === 0 && (
        <TextInput {...named(state)} autoComplete="address-level1" {...form.field('state')} />
      )}
      {pincode && (
        <TextInput
          {...named(pincode)}
          placeholder={pincode.example && `e.g. ${pincode.example}`}
          autoComplete="postal-code"
          {...form.field('pincode')}
        />
      )}
    </div>
  );
}
