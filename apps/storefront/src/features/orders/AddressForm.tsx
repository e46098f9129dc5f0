import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import {
  AddressFields,
  addressValuesOf,
  EmailField,
  FormError,
  phoneBeside,
  PhoneField,
  toAddress,
  useForm,
} from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CountryChoice } from '../../components/CountryChoice';
import { giveAddress } from '../../data/orders';
import { checkoutDraft, rememberedBuyer } from '../../data/personal';
import { fetchAddressFormat, lookUpPincode } from '../../data/places';
import { checkAddress, checkEmailPattern, checkPhoneBeside } from '../../data/validation';

/** For an order that came without an address, as one made in chat does. */
export function AddressForm({
  order: { token, name, phone, email, can },
}: {
  order: OrderDetail;
}): ReactElement {
  const drafted = addressValuesOf({ ...rememberedBuyer.get(), ...checkoutDraft.get() });
  const form = useForm({ name, phone: phoneBeside(drafted, phone), email, ...drafted });
  const { mutateAsync } = useMutation({
    mutationFn: (values: typeof form.values) =>
      giveAddress(token, {
        name: values.name,
        phone: values.phone,
        email: values.email,
        address: toAddress(values),
      }),
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({
          name: checkFilled(values.name, msg('name')),
          phone: checkPhoneBeside(values, values.phone),
          email: values.email && checkEmailPattern(values.email),
          ...checkAddress(values),
        }),
        save: mutateAsync,
      })}
    >
      <h2>{t('Where shall we send it?')}</h2>
      <CountryChoice form={form} />
      <TextInput label={t('Name')} autoComplete="name" aria-required {...form.field('name')} />
      <PhoneField label={t('Phone')} country={form.values.country} {...form.field('phone')} />
      {!email && <EmailField optional {...form.field('email')} />}
      <AddressFields form={form} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {can.pay ? t('Continue to Payment') : t('Save Address')}
      </Button>
    </form>
  );
}
