import { NativeSelect } from '@mantine/core';
import type { SavedAddress } from '@pallu/sdk';
import { AddressFields, type Form } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { lookUpPincode } from '../../data/places';
import { BLANK_ADDRESS } from '../../data/validation';
import { type CheckoutValues, valuesOf } from './use-checkout-form';

interface DeliveryFieldsProps {
  form: Form<CheckoutValues>;
  book: SavedAddress[];
  /** The one in the book that the fields now hold. */
  current: SavedAddress | undefined;
  children: ReactNode;
}

export function DeliveryFields({
  form,
  book,
  current,
  children,
}: DeliveryFieldsProps): ReactElement {
  function choose(id: string): void {
    const saved = book.find(({ _id }) => _id === id);
    form.set(saved ? valuesOf(saved) : BLANK_ADDRESS);
  }
  return (
    <section className="stack">
      <h2>Delivery</h2>
      {book.length > 0 && (
        <NativeSelect
          label="Saved addresses"
          data={[
            ...book.map(({ _id, name, line1, city }) => ({
              value: _id,
              label: `${name}, ${line1}, ${city}`,
            })),
            { value: '', label: 'Another address' },
          ]}
          value={current?._id ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <AddressFields form={form} lookUp={lookUpPincode} />
      {children}
    </section>
  );
}
