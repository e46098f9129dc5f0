import { Button, TextInput } from '@mantine/core';
import type { OrderDetail } from '@pallu/sdk';
import { AddressFields, FormError, PhoneField, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { giveAddress } from '../../data/orders';
import { checkoutDraft } from '../../data/personal';
import { lookUpPincode } from '../../data/places';
import {
  addressOf,
  checkAddress,
  checkEmailPattern,
  checkFilled,
  checkPhone,
} from '../../data/validation';

/** For an order that came without an address, as one made in chat does. */
export function AddressForm({
  order: { token, name, phone, email, can },
}: {
  order: OrderDetail;
}): ReactElement {
  const form = useForm({ name, phone, email, ...addressOf(checkoutDraft.get()) });
  const { mutateAsync } = useMutation({
    mutationFn: (values: typeof form.values) =>
      giveAddress(token, {
        name: values.name,
        phone: values.phone,
        email: values.email,
        address: addressOf(values),
      }),
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({
          name: checkFilled(values.name, 'name'),
          phone: checkPhone(values.phone),
          email: values.email && checkEmailPattern(values.email),
          ...checkAddress(values),
        }),
        save: mutateAsync,
      })}
    >
      <h2>Where shall we send it?</h2>
      <TextInput label="Name" autoComplete="name" aria-required {...form.field('name')} />
      <PhoneField label="Phone" {...form.field('phone')} />
      {!email && (
        <TextInput
          label="Email (optional)"
          type="email"
          autoComplete="email"
          {...form.field('email')}
        />
      )}
      <AddressFields form={form} lookUp={lookUpPincode} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {can.pay ? 'Continue to Payment' : 'Save Address'}
      </Button>
    </form>
  );
}
