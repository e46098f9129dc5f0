import { NativeSelect, TextInput } from '@mantine/core';
import { courierNames } from '@pallu/rules';
import { type ReactElement, useState } from 'react';

const OTHER = 'Another courier';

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
        label="Courier"
        data={[{ value: '', label: 'Choose' }, ...names, OTHER]}
        value={isOther ? OTHER : value}
        onChange={({ target }) => {
          setIsOther(target.value === OTHER);
          onChange(target.value === OTHER ? '' : target.value);
        }}
      />
      {isOther && (
        <TextInput
          label="Its name"
          maxLength={100}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </>
  );
}
