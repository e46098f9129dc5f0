import { Button, Textarea, TextInput } from '@mantine/core';
import { splitAddress } from '@pallu/rules';
import { AddressFields, type Form, PhoneField } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { lookUpPincode } from '../../../data/places';
import { KnownCustomers } from './KnownCustomers';
import { type ChatOrderValues, hasAddress, isHandedOver } from './values';

export function CustomerFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement {
  const { values } = draft;
  const isCod = values.terms === 'cod';

  function fillFrom(pasted: string): void {
    const { name, phone, ...address } = splitAddress(pasted);
    draft.set({
      ...address,
      userName: name || values.userName,
      userPhone: phone || values.userPhone,
    });
  }

  return (
    <Card
      title="Customer"
      description={
        isCod
          ? 'The courier needs all of these.'
          : 'Both are optional. Without a number, WhatsApp asks which chat.'
      }
    >
      {hasAddress(values) && (
        <Textarea
          label="Paste from the chat"
          description="It is split into the fields below. Please check them."
          autosize
          minRows={2}
          maxLength={1000}
          onChange={({ target }) => fillFrom(target.value)}
        />
      )}
      <div className="columns">
        <PhoneField label="Phone" {...draft.field('userPhone')} />
        <TextInput label="Name" autoComplete="off" {...draft.field('userName')} />
      </div>
      {values.userEmail && <TextInput label="Email" {...draft.field('userEmail')} />}
      <KnownCustomers draft={draft} />
      {hasAddress(values) && <AddressFields form={draft} lookUp={lookUpPincode} />}
      {!isCod && !isHandedOver(values) && (
        <div>
          <Button
            variant="subtle"
            size="compact-sm"
            onClick={() => draft.set({ addressed: !values.addressed })}
          >
            {values.addressed ? 'Leave the address to the customer' : 'Add an address'}
          </Button>
        </div>
      )}
    </Card>
  );
}
