import { Textarea, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { CustomerDetail } from '@pallu/sdk';
import { BusinessFields, businessValuesOf, checkBusiness } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { FormDialog } from '../../../components/FormDialog';
import { useDraft } from '../../../components/use-draft';
import { updateCustomer } from '../../../data/customers';
import { useTrade } from '../../../data/trade';

interface DetailsDialogProps {
  customer: CustomerDetail;
  onClose: () => void;
}

export function DetailsDialog({ customer, onClose }: DetailsDialogProps): ReactElement {
  const [opened] = useState(customer);
  const [revision, setRevision] = useState(customer.revision);
  const draft = useDraft({
    name: opened.name,
    email: opened.email,
    note: opened.note,
    ...businessValuesOf(opened),
  });
  const { hasGst } = useTrade();
  const isStale = draft.failure !== undefined && customer.revision !== revision;

  function save(values: typeof draft.values): Promise<CustomerDetail> {
    const changed = Object.entries(values).filter(
      ([name, value]) => value !== opened[name as keyof typeof values],
    );
    // The other edit is on the screen by now, so saving again is meant.
    if (isStale) setRevision(customer.revision);
    return updateCustomer(opened._id, {
      ...Object.fromEntries(changed),
      revision: isStale ? customer.revision : revision,
    });
  }

  return (
    <FormDialog
      title={t('Edit customer')}
      action={t('Save')}
      draft={draft}
      check={(values) => checkBusiness(values)}
      save={save}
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
      {(hasGst || opened.gstin) && <BusinessFields form={draft} />}
      {isStale && (
        <p className="written muted small">
          {t('It now reads: {value}', {
            value: [customer.name, customer.email, customer.note].filter(Boolean).join('\n'),
          })}
        </p>
      )}
    </FormDialog>
  );
}
