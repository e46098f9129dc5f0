import { Textarea, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled, cleanGstin, INVALID_GSTIN, isValidGstin, stateOfGstin } from '@pallu/rules';
import type { ReactElement } from 'react';
import type { Faults } from '../../hooks/form-faults';
import type { Form } from '../../hooks/use-form';

export type BusinessValues = Record<'businessName' | 'gstin' | 'billingAddress', string>;

export const NO_BUSINESS: BusinessValues = { businessName: '', gstin: '', billingAddress: '' };

export function businessValuesOf({
  businessName,
  gstin,
  billingAddress,
}: BusinessValues): BusinessValues {
  return { businessName, gstin, billingAddress };
}

/** Nothing, until it is whole and right. */
export function soundGstin(typed: string): string | undefined {
  const gstin = cleanGstin(typed);
  return isValidGstin(gstin) && stateOfGstin(gstin) ? gstin : undefined;
}

/** An invoice needs the business's own address, which one in another state cannot be. */
export function checkBusiness(
  { businessName, gstin, billingAddress }: BusinessValues,
  deliveryState?: string,
): Faults {
  if (!gstin.trim()) return {};
  const state = stateOfGstin(soundGstin(gstin) ?? '');
  const isElsewhere = state !== undefined && deliveryState !== undefined && state !== deliveryState;
  return {
    businessName: checkFilled(businessName, msg('business name')),
    gstin: state ? undefined : say(INVALID_GSTIN),
    billingAddress:
      isElsewhere && !billingAddress.trim()
        ? t('Please give the business’s address in {state}.', { state })
        : undefined,
  };
}

/** Who a GST invoice is made out to. */
export function BusinessFields({
  form,
}: {
  form: Pick<Form<BusinessValues>, 'values' | 'field'>;
}): ReactElement {
  const state = stateOfGstin(soundGstin(form.values.gstin) ?? '');
  return (
    <>
      <TextInput
        label={t('Business name')}
        autoComplete="organization"
        maxLength={200}
        {...form.field('businessName')}
      />
      <TextInput
        label="GSTIN"
        description={state && t('Registered in {state}.', { state })}
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        {...form.field('gstin')}
      />
      <Textarea
        label={t('Billing address')}
        description={t('Only if it is not the delivery address.')}
        rows={2}
        maxLength={500}
        {...form.field('billingAddress')}
      />
    </>
  );
}
