import { Button, Modal, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { SavedAddress } from '@pallu/sdk';
import {
  AddressFields,
  addressValuesOf,
  FormError,
  PhoneField,
  toAddress,
  useForm,
  useOverlay,
} from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CountryChoice } from '../../components/CountryChoice';
import { saveAddress } from '../../data/addresses';
import { fetchAddressFormat, lookUpPincode } from '../../data/places';
import { useSession } from '../../data/session';
import { checkAddress, checkPhoneBeside } from '../../data/validation';

interface AddressDialogProps {
  /** Left out for a new address. */
  address?: SavedAddress;
  onClosed: () => void;
}

export function AddressDialog({ address, onClosed }: AddressDialogProps): ReactElement {
  const { user } = useSession();
  const overlay = useOverlay(onClosed);
  const { name = '', phone = '' } = address ?? user ?? {};
  const form = useForm({ name, phone, ...addressValuesOf(address) });
  const { mutateAsync } = useMutation({
    mutationFn: (values: typeof form.values) =>
      saveAddress({ ...address, ...values, ...toAddress(values) }),
    onSuccess: overlay.onClose,
  });
  return (
    <Modal
      {...overlay}
      title={address ? t('Edit address') : t('New address')}
      closeOnClickOutside={false}
    >
      <form
        className="stack"
        {...form.props({
          check: (values) => ({
            name: checkFilled(values.name, msg('name')),
            phone: checkPhoneBeside(values, values.phone),
            ...checkAddress(values),
          }),
          save: mutateAsync,
        })}
      >
        <CountryChoice form={form} />
        <TextInput label={t('Name')} autoComplete="name" aria-required {...form.field('name')} />
        <PhoneField label={t('Phone')} country={form.values.country} {...form.field('phone')} />
        <AddressFields form={form} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
        <FormError message={form.failure} />
        <Button type="submit" loading={form.saving}>
          {t('Save Address')}
        </Button>
      </form>
    </Modal>
  );
}
