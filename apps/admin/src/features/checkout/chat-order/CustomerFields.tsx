import { Button, Checkbox, Textarea, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { AddressFields, BusinessFields, CountryField, type Form, PhoneField } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { fetchAddressFormat, lookUpPincode, parseAddress } from '../../../data/places';
import { useTrade } from '../../../data/trade';
import { KnownCustomers } from './KnownCustomers';
import { type ChatOrderValues, countryOf, hasAddress, isForBusiness, isHandedOver } from './values';

export function CustomerFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement {
  const { values } = draft;
  const { countries, allowsCollection, hasGst } = useTrade();
  const country = countryOf(values);
  const isCod = values.terms === 'cod';

  const splitting = useMutation({ mutationFn: parseAddress });
  // Only the answer to the latest text is taken.
  const fillFrom = useDebouncedCallback((pasted: string) => {
    splitting.mutate(pasted, {
      onSuccess: ({ name, phone, ...address }) =>
        draft.set(({ userName, userPhone }) => ({
          ...address,
          userName: name || userName,
          userPhone: phone || userPhone,
        })),
    });
  }, 150);

  return (
    <Card
      title={t('Customer')}
      description={
        isCod
          ? t('The courier needs all of these.')
          : t('Both are optional. Without a number, WhatsApp asks which chat.')
      }
    >
      {hasAddress(values) && (countries.length > 0 || country) && (
        <CountryField
          {...draft.field('country')}
          first={countries}
          phone={values.userPhone}
          onChange={(address, userPhone) => draft.set({ ...address, userPhone })}
        />
      )}
      {hasAddress(values) && !country && (
        <Textarea
          label={t('Paste from the chat')}
          description={t('It is split into the fields below. Please check them.')}
          autosize
          minRows={2}
          maxLength={2000}
          error={splitting.error?.message}
          onChange={({ target }) => fillFrom(target.value)}
        />
      )}
      <div className="columns">
        <PhoneField label={t('Phone')} country={country} {...draft.field('userPhone')} />
        <TextInput label={t('Name')} autoComplete="off" {...draft.field('userName')} />
      </div>
      {values.userEmail && <TextInput label={t('Email')} {...draft.field('userEmail')} />}
      <KnownCustomers draft={draft} />
      {hasAddress(values) && (
        <AddressFields form={draft} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      )}
      {!isCod && !isHandedOver(values) && !values.collect && (
        <div>
          <Button
            variant="subtle"
            size="compact-sm"
            onClick={() => draft.set({ addressed: !values.addressed })}
          >
            {values.addressed ? t('Leave the address to the customer') : t('Add an address')}
          </Button>
        </div>
      )}
      {allowsCollection && !isHandedOver(values) && (
        <Checkbox label={t('The customer will collect it')} {...draft.toggle('collect')} />
      )}
      {(hasGst || values.forBusiness) && !country && (
        <Checkbox label={t('Invoice to a business')} {...draft.toggle('forBusiness')} />
      )}
      {isForBusiness(values) && <BusinessFields form={draft} />}
    </Card>
  );
}
