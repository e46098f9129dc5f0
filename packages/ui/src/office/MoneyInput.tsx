import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactElement } from 'react';

/** Rupees as text, so that a pasted "₹1,299" is kept. Read it with `parseNumber`. */
export function MoneyInput(props: TextInputProps): ReactElement {
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      leftSection="₹"
      leftSectionPointerEvents="none"
      {...props}
    />
  );
}
