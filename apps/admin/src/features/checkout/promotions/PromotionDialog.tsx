import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Sale } from '@pallu/sdk';
import { Chips, FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { checkScope, ScopeFields } from '../../../components/ScopeFields';
import { useDraft } from '../../../components/use-draft';
import { today } from '../../../data/days';
import { savePromotion } from '../../../data/promotions';
import { checkNumber, parseNumber, toTyped } from '../../../data/typed-values';

const KINDS = {
  cut: msg('Price cut'),
  set: msg('Any 3 for one price'),
  more: msg('Buy more, get % off'),
};

function kindOf(promotion: Sale | undefined): keyof typeof KINDS {
  if (!promotion || promotion.quantity === 1) return 'cut';
  return promotion.price > 0 ? 'set' : 'more';
}

function checkQuantity(typed: string): string | undefined {
  return parseNumber(typed) >= 2 ? undefined : t('This offer needs 2 pieces or more.');
}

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
    kind: kindOf(promotion),
    percent: promotion?.percent ? toTyped(promotion.percent) : '',
    quantity: kindOf(promotion) === 'cut' ? '' : toTyped(promotion?.quantity),
    price: promotion?.price ? toTyped(promotion.price) : '',
    startsOn: promotion?.startsOn ?? today(),
    endsOn: promotion?.endsOn ?? '',
    categoryIds: promotion?.categoryIds ?? [],
    productIds: promotion?.productIds ?? productIds,
  });
  const [isCut, isSet] = [draft.values.kind === 'cut', draft.values.kind === 'set'];

  return (
    <FormDialog
      title={promotion ? t('Edit offer') : t('New offer')}
      action={t('Save offer')}
      draft={draft}
      check={(values) => ({
        name: checkFilled(values.name, msg('name')),
        quantity: isCut ? undefined : checkQuantity(values.quantity),
        price: isSet ? checkNumber(values.price, msg('price')) : undefined,
        percent: isSet ? undefined : checkNumber(values.percent, msg('percent off')),
        startsOn: checkFilled(values.startsOn, msg('first day')),
        endsOn: checkFilled(values.endsOn, msg('last day')),
        categoryIds: checkScope(values),
      })}
      save={({ kind: _kind, ...values }) => {
        const deal = {
          quantity: isCut ? 1 : parseNumber(values.quantity),
          price: isSet ? parseNumber(values.price) : 0,
          percent: isSet ? 0 : parseNumber(values.percent),
        };
        return savePromotion({ ...values, ...deal }, seen).then(onSaved);
      }}
      onClose={onClose}
    >
      <Chips
        label={t('Kind of offer')}
        wraps
        options={KINDS}
        value={draft.values.kind}
        onChange={(kind) => draft.set({ kind })}
      />
      {!isCut && (
        <TextInput
          label={t('Number of pieces')}
          description={t('Cloth by the metre and add-ons do not count.')}
          inputMode="numeric"
          aria-required
          {...draft.field('quantity')}
        />
      )}
      <div className="pairs">
        <TextInput
          label={t('Name')}
          placeholder={t('e.g. Pongal offer')}
          aria-required
          {...draft.field('name')}
        />
        {isSet ? (
          <MoneyInput label={t('Price for all of them')} aria-required {...draft.field('price')} />
        ) : (
          <TextInput
            label={t('Percent off')}
            inputMode="decimal"
            rightSection="%"
            aria-required
            {...draft.field('percent')}
          />
        )}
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
