import { Checkbox, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import {
  AddressFields,
  addressValuesOf,
  CountryField,
  phoneBeside,
  PhoneField,
  toAddress,
} from '@pallu/ui';
import { FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder, previewCorrection } from '../../../../data/orders';
import { fetchAddressFormat, lookUpPincode } from '../../../../data/places';
import { useTrade } from '../../../../data/trade';
import { checkOptionalNumber, parseOptionalNumber } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';
import { whoOwes } from '../../../../data/who-owes';

export function AddressDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { name, phone, email, address, collect } = { ...order, ...order.resale };
  const { countries, hasZones, allowsCollection } = useTrade();
  const [seen] = useState({ name, phone, email, address, collect });
  const draft = useDraft({
    name,
    phone: phoneBeside(address, phone),
    email,
    collect,
    shipping: '',
    ...addressValuesOf(address),
  });
  const { values } = draft;
  const [priced, setPriced] = useState<{ values: string; order: StaffOrder }>();
  const shown = priced?.values === JSON.stringify(values) ? priced.order : undefined;
  const mayReprice = hasZones || collect || Boolean(address?.country);

  /** A new total is shown first, and saved by a second tap. */
  async function save(): Promise<StaffOrder> {
    const changes = {
      seen,
      // Shared by the preview and the save, so that she is asked once.
      keep: {},
      name: values.name,
      phone: values.phone,
      email: values.email,
      shipping: parseOptionalNumber(values.shipping) ?? undefined,
      ...(values.collect ? { collect: true } : { address: toAddress(values) }),
    };
    if (!mayReprice) return correctOrder(order, changes);
    const result = await previewCorrection(order, changes);
    if (result.total === (shown ?? order).total)
      return correctOrder(order, { ...changes, expectedTotal: result.total });
    setPriced({ values: JSON.stringify(values), order: result });
    throw new Error(t('The total changes. Please check it, and save again.'));
  }

  return (
    <FormDialog
      title={t('Who gets it, and where')}
      action={t('Save address')}
      draft={draft}
      outcome={
        shown && (
          <Notice tone="warning">
            {t('Shipping goes from {oldAmount} to {newAmount}.', {
              oldAmount: formatRupees(order.shipping),
              newAmount: formatRupees(shown.shipping),
            })}{' '}
            {whoOwes(shown)}
          </Notice>
        )
      }
      check={({ shipping }) => ({ shipping: checkOptionalNumber(shipping) })}
      save={save}
      onClose={onClose}
    >
      {(allowsCollection || collect) && !order.resale && (
        <Checkbox label={t('The customer collects it')} {...draft.toggle('collect')} />
      )}
      {!values.collect && !order.resale && (countries.length > 0 || address?.country) && (
        <CountryField
          {...draft.field('country')}
          first={countries}
          phone={values.phone}
          onChange={(changed, number) => draft.set({ ...changed, phone: number })}
        />
      )}
      <TextInput label={t('Name')} aria-required {...draft.field('name')} />
      <PhoneField label={t('Phone')} country={values.country} {...draft.field('phone')} />
      {!order.resale && (
        <TextInput label={t('Email (optional)')} type="email" {...draft.field('email')} />
      )}
      {!values.collect && (
        <AddressFields form={draft} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      )}
      {mayReprice && (
        <MoneyInput
          label={t('Shipping')}
          placeholder={t('Usual charge')}
          {...draft.field('shipping')}
        />
      )}
      {order.documents.some(({ kind }) => kind === 'invoice') && (
        <p className="muted small">
          {t('Changing the name or address issues a credit note and a new invoice.')}
        </p>
      )}
    </FormDialog>
  );
}
