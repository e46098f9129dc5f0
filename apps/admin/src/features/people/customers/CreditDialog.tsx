import { msg, t } from '@pallu/messages';
import type { Body, CustomerDetail } from '@pallu/sdk';
import { Chips, FormDialog, MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import { adjustCredit } from '../../../data/credit';
import { checkNumber, parseNumber, toTyped } from '../../../data/typed-values';

export type CreditKind = Body<'adjustCredit'>['kind'];

const METHODS = { upi: msg('Sent by UPI or bank'), cash: msg('Given in cash') };

interface CreditDialogProps {
  customer: CustomerDetail;
  kind: CreditKind;
  onClose: () => void;
}

export function CreditDialog({ customer, kind, onClose }: CreditDialogProps): ReactElement {
  const key = useAttemptKey();
  const isGift = kind === 'goodwill';
  const draft = useDraft<{ amount: string; method: keyof typeof METHODS }>({
    amount: toTyped(isGift ? null : customer.credit),
    method: 'upi',
  });
  return (
    <FormDialog
      title={isGift ? t('Give store credit') : t('Pay out')}
      action={t('Save')}
      draft={draft}
      check={({ amount }) => ({ amount: checkNumber(amount, msg('amount')) })}
      save={({ amount, method }) =>
        adjustCredit(customer._id, { kind, amount: parseNumber(amount), method }, key)
      }
      onClose={onClose}
    >
      <MoneyInput
        label={t('Amount')}
        description={
          isGift
            ? t('This is a gift. For a return, use Refund on the order.')
            : t('Send the money yourself first. This only records it.')
        }
        aria-required
        {...draft.field('amount')}
      />
      {!isGift && (
        <Chips
          label={t('How you sent it')}
          options={METHODS}
          value={draft.values.method}
          onChange={(method) => draft.set({ method })}
        />
      )}
    </FormDialog>
  );
}
