import { Textarea, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { CustomerDetail } from '@pallu/sdk';
import { BusinessFields, businessValuesOf, checkBusiness } from '@pallu/ui';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { updateCustomer } from '../../../data/customers';
import { useTrade } from '../../../data/trade';

interface DetailsDialogProps {
  customer: CustomerDetail;
  onClose: () => void;
}

export function DetailsDialog({ customer, onClose }: DetailsDialogProps): ReactElement {
  const { _id, name, email, note, gstin } = customer;
  const draft = useDraft({ name, email, note, ...businessValuesOf(customer) });
  const { hasGst } = useTrade();

  return (
    <FormDialog
      title={t('Edit customer')}
      action={t('Save')}
      draft={draft}
      check={(values) => checkBusiness(values)}
      save={(values) => updateCustomer(_id, { ...values, seen: draft.saved })}
      onClose={onClose}
    >
      <TextInput label={t('Name')} autoComplete="off" {...draft.field('name')} />
      <TextInput label={t('Email')} type="email" autoComplete="off" {...draft.field('email')} />
      <Textarea
        label={t('Note')}
        description={t('For staff. It is part of the customer’s data, if that is handed over.')}
        autosize
        minRows={3}
        {...draft.field('note')}
      />
      {(hasGst || gstin) && <BusinessFields form={draft} />}
    </FormDialog>
  );
}
