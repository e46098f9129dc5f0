import { NativeSelect, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { TaxRate } from '@pallu/sdk';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { today } from '../../../data/days';
import { TAX_CLASSES } from '../../../data/tax-classes';
import { saveTaxRates } from '../../../data/tax-rates';
import {
  checkNumber,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
  toTyped,
} from '../../../data/typed-values';
import { toOptions } from '../../../data/words';

interface TaxRateDialogProps {
  rates: TaxRate[];
  /** The one of them to change; otherwise one is added. */
  rate?: TaxRate;
  onClose: () => void;
}

export function TaxRateDialog({ rates, rate, onClose }: TaxRateDialogProps): ReactElement {
  const draft = useDraft({
    taxClass: rate?.taxClass ?? 'fabric',
    validFrom: rate?.validFrom ?? today(),
    percent: toTyped(rate?.percent),
    threshold: toTyped(rate?.threshold),
    percentAbove: toTyped(rate?.percentAbove),
  });

  return (
    <FormDialog
      title={rate ? t('Edit rate') : t('New rate')}
      action={t('Save rate')}
      draft={draft}
      check={({ taxClass, validFrom, percent, threshold, percentAbove }) => ({
        validFrom: rates.some(
          (each) => each !== rate && each.taxClass === taxClass && each.validFrom === validFrom,
        )
          ? t('This class has a rate from that day already.')
          : checkFilled(validFrom, msg('day')),
        percent: checkNumber(percent, msg('rate')),
        threshold:
          percentAbove && !threshold
            ? t('Please give the highest price for the first rate.')
            : checkOptionalNumber(threshold),
        percentAbove:
          threshold && !percentAbove
            ? t('Please give the rate above that price.')
            : checkOptionalNumber(percentAbove),
      })}
      save={({ percent, threshold, percentAbove, ...plain }) =>
        saveTaxRates(
          [
            ...rates.filter((each) => each !== rate),
            {
              ...plain,
              percent: parseNumber(percent),
              threshold: parseOptionalNumber(threshold),
              percentAbove: parseOptionalNumber(percentAbove),
            },
          ],
          rates,
        )
      }
      onClose={onClose}
    >
      <NativeSelect
        label={t('Tax class')}
        data={toOptions(TAX_CLASSES)}
        {...draft.field('taxClass')}
      />
      <div className="pairs">
        <TextInput
          label={t('Rate')}
          inputMode="decimal"
          rightSection="%"
          aria-required
          {...draft.field('percent')}
        />
        <TextInput label={t('From')} type="date" aria-required {...draft.field('validFrom')} />
        <MoneyInput
          label={t('Up to, before tax')}
          placeholder={t('Any price')}
          {...draft.field('threshold')}
        />
        <TextInput
          label={t('Rate above that')}
          inputMode="decimal"
          rightSection="%"
          {...draft.field('percentAbove')}
        />
      </div>
    </FormDialog>
  );
}
