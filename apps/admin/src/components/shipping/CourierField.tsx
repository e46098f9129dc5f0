import { NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { courierNames } from '@pallu/rules';
import { type ReactElement, useState } from 'react';

/** The choice of one that is not listed. */
const OTHER = '*';

/** One of the known couriers, with nothing typed; or any other. */
export function CourierField({
  value,
  onChange,
}: {
  value: string;
  onChange: (courier: string) => void;
}): ReactElement {
  const [names] = useState(() => [...new Set([value, ...courierNames()])].filter(Boolean));
  const [isOther, setIsOther] = useState(false);
  return (
    <>
      <NativeSelect
        label={t('Courier')}
        data={[
          { value: '', label: t('Choose') },
          ...names,
          { value: OTHER, label: t('Another courier') },
        ]}
        value={isOther ? OTHER : value}
        onChange={({ target }) => {
          setIsOther(target.value === OTHER);
          onChange(target.value === OTHER ? '' : target.value);
        }}
      />
      {isOther && (
        <TextInput
          label={t('Its name')}
          maxLength={100}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </>
  );
}
