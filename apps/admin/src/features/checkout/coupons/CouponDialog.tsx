import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Coupon } from '@pallu/sdk';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { saveCoupon } from '../../../data/coupons';
import {
  checkNumber,
  checkOptionalNumber,
  parseOptionalNumber,
  toTyped,
} from '../../../data/typed-values';
import { toOptions } from '../../../data/words';

const KINDS = { percent: msg('A percentage'), amount: msg('Rupees') };

export function CouponDialog({
  coupon,
  onClose,
}: {
  coupon: Coupon | undefined;
  onClose: () => void;
}): ReactElement {
  const [seen] = useState(coupon);
  const draft = useDraft({
    code: coupon?.code ?? '',
    kind: coupon?.kind ?? 'percent',
    value: toTyped(coupon?.value),
    minimum: toTyped(coupon?.minimum || null),
    freeShipping: coupon?.freeShipping ?? false,
    startsOn: coupon?.startsOn ?? '',
    endsOn: coupon?.endsOn ?? '',
    maxUses: toTyped(coupon?.maxUses),
    maxUsesPerCustomer: toTyped(coupon?.maxUsesPerCustomer),
    active: coupon?.active ?? true,
  });

  function save(values: typeof draft.values): Promise<Coupon> {
    return saveCoupon(
      {
        ...values,
        value: parseOptionalNumber(values.value) ?? 0,
        minimum: parseOptionalNumber(values.minimum) ?? 0,
        startsOn: values.startsOn || null,
        endsOn: values.endsOn || null,
        maxUses: parseOptionalNumber(values.maxUses),
        maxUsesPerCustomer: parseOptionalNumber(values.maxUsesPerCustomer),
      },
      seen,
    );
  }

  return (
    <FormDialog
      title={coupon ? t('Edit coupon') : t('New coupon')}
      action={t('Save coupon')}
      draft={draft}
      check={(values) => ({
        code: checkFilled(values.code, msg('code')),
        value: values.freeShipping
          ? checkOptionalNumber(values.value)
          : checkNumber(values.value, msg('discount')),
        minimum: checkOptionalNumber(values.minimum),
        maxUses: checkOptionalNumber(values.maxUses),
        maxUsesPerCustomer: checkOptionalNumber(values.maxUsesPerCustomer),
      })}
      save={save}
      onClose={onClose}
    >
      <div className="pairs">
        <TextInput
          label={t('Code')}
          autoCapitalize="characters"
          autoComplete="off"
          aria-required
          {...draft.field('code')}
        />
        <MoneyInput label={t('Minimum order')} placeholder={t('Any')} {...draft.field('minimum')} />
        <NativeSelect
          label={t('Percent or rupees')}
          data={toOptions(KINDS)}
          {...draft.field('kind')}
        />
        <TextInput
          label={t('Discount')}
          inputMode="decimal"
          rightSection={draft.values.kind === 'percent' ? '%' : '₹'}
          {...draft.field('value')}
        />
        <TextInput label={t('First day')} type="date" {...draft.field('startsOn')} />
        <TextInput label={t('Last day')} type="date" {...draft.field('endsOn')} />
        <TextInput
          label={t('Total uses')}
          placeholder={t('No limit')}
          inputMode="numeric"
          {...draft.field('maxUses')}
        />
        <TextInput
          label={t('Uses per customer')}
          placeholder={t('No limit')}
          inputMode="numeric"
          {...draft.field('maxUsesPerCustomer')}
        />
        <Checkbox label={t('Free shipping')} {...draft.toggle('freeShipping')} />
        <Checkbox label={t('Switched on')} {...draft.toggle('active')} />
      </div>
    </FormDialog>
  );
}
