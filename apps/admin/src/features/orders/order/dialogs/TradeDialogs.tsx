import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { addressLines } from '@pallu/rules';
import { BusinessFields, businessValuesOf, checkBusiness } from '@pallu/ui';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder } from '../../../../data/orders';
import { checkNumber, parseNumber } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

export function BusinessDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft(businessValuesOf(order));
  return (
    <FormDialog
      title={t('Invoice to a business')}
      action={t('Save business')}
      draft={draft}
      check={(values) => checkBusiness(values, order.address?.state ?? '')}
      save={(values) => correctOrder(order, { ...values, seen: draft.saved })}
      onClose={onClose}
    >
      <BusinessFields form={draft} />
      {order.can.reissue && (
        <p className="muted small">
          {t('This issues a credit note and a new invoice, dated today. The total stays the same.')}
        </p>
      )}
    </FormDialog>
  );
}

export function QuoteDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft({ shipping: '' });
  return (
    <FormDialog
      title={t('Price the shipping')}
      action={t('Send the price')}
      draft={draft}
      check={({ shipping }) => ({ shipping: checkNumber(shipping, msg('shipping')) })}
      save={({ shipping }) => correctOrder(order, { shipping: parseNumber(shipping) })}
      onClose={onClose}
    >
      {order.address && <p className="written">{addressLines(order.address).join('\n')}</p>}
      <MoneyInput label={t('Shipping')} aria-required {...draft.field('shipping')} />
      <p className="muted small">{t('The customer then has at least two days to pay.')}</p>
    </FormDialog>
  );
}

export function ShippingBillDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const [seen] = useState({ shippingBill: order.shippingBill ?? null });
  const draft = useDraft(order.shippingBill ?? { number: '', date: '', portCode: '' });
  return (
    <FormDialog
      title={t('Shipping bill')}
      action={t('Save bill')}
      draft={draft}
      save={(bill) =>
        correctOrder(order, { shippingBill: Object.values(bill).some(Boolean) ? bill : null, seen })
      }
      onClose={onClose}
    >
      <TextInput label={t('Number')} inputMode="numeric" aria-required {...draft.field('number')} />
      <TextInput label={t('Date')} type="date" aria-required {...draft.field('date')} />
      <TextInput
        label={t('Port code (optional)')}
        autoCapitalize="characters"
        {...draft.field('portCode')}
      />
    </FormDialog>
  );
}
