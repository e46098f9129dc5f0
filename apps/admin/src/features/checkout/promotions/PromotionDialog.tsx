import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Sale } from '@pallu/sdk';
import { FormDialog } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { checkScope, ScopeFields } from '../../../components/ScopeFields';
import { useDraft } from '../../../components/use-draft';
import { today } from '../../../data/days';
import { savePromotion } from '../../../data/promotions';
import { checkNumber, parseNumber, toTyped } from '../../../data/typed-values';

export function PromotionDialog({
  promotion,
  productIds = [],
  onSaved,
  onClose,
}: {
  promotion: Sale | undefined;
  /** What a new one starts with. */
  productIds?: string[];
  onSaved?: () => void;
  onClose: () => void;
}): ReactElement {
  const [seen] = useState(promotion);
  const draft = useDraft({
    name: promotion?.name ?? '',
    percent: toTyped(promotion?.percent),
    startsOn: promotion?.startsOn ?? today(),
    endsOn: promotion?.endsOn ?? '',
    categoryIds: promotion?.categoryIds ?? [],
    productIds: promotion?.productIds ?? productIds,
  });

  return (
    <FormDialog
      title={promotion ? t('Edit offer') : t('New offer')}
      action={t('Save offer')}
      draft={draft}
      check={(values) => ({
        name: checkFilled(values.name, msg('name')),
        percent: checkNumber(values.percent, msg('percent off')),
        startsOn: checkFilled(values.startsOn, msg('first day')),
        endsOn: checkFilled(values.endsOn, msg('last day')),
        categoryIds: checkScope(values),
      })}
      save={(values) =>
        savePromotion({ ...values, percent: parseNumber(values.percent) }, seen).then(onSaved)
      }
      onClose={onClose}
    >
      <div className="pairs">
        <TextInput
          label={t('Name')}
          placeholder={t('e.g. Pongal offer')}
          aria-required
          {...draft.field('name')}
        />
        <TextInput
          label={t('Percent off')}
          inputMode="decimal"
          rightSection="%"
          aria-required
          {...draft.field('percent')}
        />
        <TextInput label={t('First day')} type="date" aria-required {...draft.field('startsOn')} />
        <TextInput
          label={t('Last day')}
          type="date"
          min={draft.values.startsOn}
          aria-required
          {...draft.field('endsOn')}
        />
      </div>
      <ScopeFields scope={draft.values} onChange={draft.set} />
    </FormDialog>
  );
}
