import { Checkbox, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { CustomerDetail } from '@pallu/sdk';
import { Chips, FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import { updateCustomer } from '../../../data/customers';
import { hasCode } from '../../../data/errors';
import { payMargin } from '../../../data/resellers';
import { checkNumber, parseNumber, toTyped } from '../../../data/typed-values';

interface DialogProps {
  customer: CustomerDetail;
  onClose: () => void;
}

export function ResellerDialog({ customer, onClose }: DialogProps): ReactElement {
  const [reseller] = useState(customer.reseller);
  const draft = useDraft({
    name: reseller?.name ?? customer.name,
    percentOff: toTyped(reseller?.percentOff),
    stops: false,
  });
  return (
    <FormDialog
      title={t('Reseller')}
      action={t('Save')}
      draft={draft}
      check={({ name, percentOff }) => ({
        name: checkFilled(name, msg('name')),
        percentOff: checkNumber(percentOff, msg('percent off')),
      })}
      inputOf={(path) => path.replace('reseller.', '')}
      save={({ name, percentOff, stops }) =>
        updateCustomer(customer._id, {
          reseller: stops ? null : { name, percentOff: parseNumber(percentOff) },
          seen: { reseller },
        })
      }
      onClose={onClose}
    >
      <TextInput
        label={t('Name on her parcels')}
        autoComplete="off"
        aria-required
        {...draft.field('name')}
      />
      <TextInput
        label={t('Percent off')}
        description={t('Earlier orders keep their prices.')}
        inputMode="decimal"
        rightSection="%"
        aria-required
        {...draft.field('percentOff')}
      />
      {reseller && <Checkbox label={t('She is no longer a reseller')} {...draft.toggle('stops')} />}
    </FormDialog>
  );
}

export function PayoutDialog({ customer, onClose }: DialogProps): ReactElement {
  const [due] = useState(customer.marginDue);
  const key = useAttemptKey();
  const draft = useDraft<{ amount: string; method: 'upi' | 'cash' }>({
    amount: toTyped(Math.abs(due)),
    method: 'upi',
  });
  return (
    <FormDialog
      title={due > 0 ? t('Margin that you paid her') : t('Margin that she paid back')}
      action={t('Save')}
      draft={draft}
      check={({ amount }) => ({ amount: checkNumber(amount, msg('amount')) })}
      explain={(error) =>
        hasCode(error, 'key_reused')
          ? t('An earlier try went through. Please close this and check.')
          : error.message
      }
      save={({ amount, method }) =>
        payMargin(customer._id, { amount: Math.sign(due) * parseNumber(amount), method }, key)
      }
      onClose={onClose}
    >
      <MoneyInput
        label={t('Amount')}
        description={t('This only records it. No money is sent.')}
        aria-required
        {...draft.field('amount')}
      />
      <Chips
        label={t('Way of paying')}
        options={{ upi: t('UPI'), cash: t('Cash') }}
        value={draft.values.method}
        onChange={(method) => draft.set({ method })}
      />
    </FormDialog>
  );
}
