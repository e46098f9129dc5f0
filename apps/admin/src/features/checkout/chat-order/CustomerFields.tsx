import { Button, Textarea, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { AddressFields, CountryField, type Form, PhoneField } from '@pallu/ui';
import { Card, Fold } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { fetchAddressFormat, lookUpPincode, parseAddress } from '../../../data/places';
import { useTrade } from '../../../data/trade';
import { dotted } from '../../../data/words';
import { KnownCustomers } from './KnownCustomers';
import {
  changeCustomer,
  type ChatOrderValues,
  countryOf,
  hasAddress,
  isHandedOver,
} from './values';

export function CustomerFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement {
  const { values } = draft;
  const { countries } = useTrade();
  const country = countryOf(values);
  const isCod = values.terms === 'cod';
  // A known customer's address is folded, so that her sale fits one screen.
  const hasKnownAddress = values.known?.hasAddress;
  const isTyping = hasAddress(values) && !hasKnownAddress;

  const splitting = useMutation({ mutationFn: parseAddress });
  // Only the answer to the latest text is taken.
  const fillFrom = useDebouncedCallback((pasted: string) => {
    splitting.mutate(pasted, {
      onSuccess: ({ name, phone, ...address }) =>
        draft.set((now) =>
          changeCustomer(now, {
            ...address,
            userName: name || now.userName,
            userPhone: phone || now.userPhone,
          }),
        ),
    });
  }, 150);

  const naming = (name: 'userName' | 'userPhone'): ReturnType<typeof draft.field> => ({
    ...draft.field(name),
    onChange: ({ target }) => draft.set((now) => changeCustomer(now, { [name]: target.value })),
  });

  const address = (
    <>
      {hasAddress(values) && (
        <AddressFields form={draft} lookUp={lookUpPincode} formatOf={fetchAddressFormat} />
      )}
      {!isCod && !values.resellerId && !isHandedOver(values) && !values.collect && (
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
    </>
  );

  return (
    <Card>
      {isTyping && (countries.length > 0 || country) && (
        <CountryField
          {...draft.field('country')}
          first={countries}
          phone={values.userPhone}
          onChange={(address, userPhone) => draft.set({ ...address, userPhone })}
        />
      )}
      {isTyping && !country && (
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
      <div className="pairs">
        <PhoneField placeholder="" label={t('Phone')} country={country} {...naming('userPhone')} />
        <TextInput label={t('Name')} autoComplete="off" {...naming('userName')} />
      </div>
      {values.userEmail && <TextInput label={t('Email')} {...draft.field('userEmail')} />}
      {!values.resellerId && <KnownCustomers draft={draft} />}
      {hasAddress(values) && hasKnownAddress ? (
        <Fold title={t('Address')} note={dotted(values.city, values.line1)}>
          {address}
        </Fold>
      ) : (
        address
      )}
    </Card>
  );
}
