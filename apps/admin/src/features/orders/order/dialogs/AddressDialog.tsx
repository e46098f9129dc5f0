import { TextInput } from '@mantine/core';
import { AddressFields, PhoneField } from '@pallu/ui';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../../components/FormDialog';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder } from '../../../../data/orders';
import { lookUpPincode } from '../../../../data/places';
import type { OrderDialogProps } from './props';

export function AddressDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { name, phone, email, address } = order;
  const draft = useDraft({
    name,
    phone,
    email,
    line1: '',
    city: '',
    state: '',
    pincode: '',
    ...address,
    line2: address?.line2 ?? '',
  });

  return (
    <FormDialog
      title="Who gets it, and where"
      action="Save address"
      draft={draft}
      save={({ line1, line2, city, state, pincode, ...contact }) =>
        correctOrder(order, {
          ...contact,
          address: { line1, line2: line2 || undefined, city, state, pincode },
        })
      }
      onClose={onClose}
    >
      <TextInput label="Name" aria-required {...draft.field('name')} />
      <PhoneField label="Phone" {...draft.field('phone')} />
      <TextInput label="Email (optional)" type="email" {...draft.field('email')} />
      <AddressFields form={draft} lookUp={lookUpPincode} />
      {order.documents.some(({ kind }) => kind === 'invoice') && (
        <p className="muted small">
          Changing the name or address issues a credit note and a new invoice.
        </p>
      )}
    </FormDialog>
  );
}
