import { Textarea, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { AddOn } from '@pallu/sdk';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { checkScope, ScopeFields } from '../../../components/ScopeFields';
import { TaxClassFields } from '../../../components/TaxClassFields';
import { useDraft } from '../../../components/use-draft';
import { saveAddOn } from '../../../data/add-ons';
import { checkNumber, parseNumber, splitList, toTyped } from '../../../data/typed-values';

export function AddOnDialog({
  addOn,
  onClose,
}: {
  addOn: AddOn | undefined;
  onClose: () => void;
}): ReactElement {
  const [seen] = useState(addOn);
  const draft = useDraft({
    name: addOn?.name ?? '',
    description: addOn?.description ?? '',
    price: toTyped(addOn?.price),
    extraDays: toTyped(addOn?.extraDays ?? 0),
    measurements: addOn?.measurements.join('\n') ?? '',
    taxClass: addOn?.taxClass ?? 'fabric',
    hsn: addOn?.hsn ?? '',
    categoryIds: addOn?.categoryIds ?? [],
    productIds: addOn?.productIds ?? [],
  });

  return (
    <FormDialog
      title={addOn ? t('Edit add-on') : t('New add-on')}
      action={t('Save add-on')}
      draft={draft}
      check={(values) => ({
        name: checkFilled(values.name, msg('name')),
        price: checkNumber(values.price, msg('price')),
        extraDays: checkNumber(values.extraDays, msg('extra days')),
        categoryIds: checkScope(values),
      })}
      save={({ price, extraDays, measurements, ...plain }) =>
        saveAddOn(
          {
            ...plain,
            price: parseNumber(price),
            extraDays: parseNumber(extraDays),
            measurements: splitList(measurements, /\n/),
          },
          seen,
        )
      }
      onClose={onClose}
    >
      <TextInput
        label={t('Name')}
        placeholder={t('e.g. Fall and pico')}
        aria-required
        {...draft.field('name')}
      />
      <TextInput
        label={t('What the shopper is told')}
        placeholder={t('Optional')}
        {...draft.field('description')}
      />
      <div className="pairs">
        <MoneyInput label={t('Price for each piece')} aria-required {...draft.field('price')} />
        <TextInput label={t('Extra days')} inputMode="numeric" {...draft.field('extraDays')} />
      </div>
      <Textarea
        label={t('Measurements to ask for')}
        description={t(
          'One on each line. Shoppers must type a number. To let them type words, end the line with ?',
        )}
        placeholder={t('e.g. Bust (inches)\nSleeve length (inches)')}
        autosize
        minRows={2}
        {...draft.field('measurements')}
      />
      <TaxClassFields taxClass={draft.field('taxClass')} hsn={draft.field('hsn')} />
      <ScopeFields scope={draft.values} onChange={draft.set} />
    </FormDialog>
  );
}
