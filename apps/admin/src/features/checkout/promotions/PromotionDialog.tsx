import { TextInput } from '@mantine/core';
import type { Sale } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../components/FormDialog';
import { checkScope, ScopeFields } from '../../../components/ScopeFields';
import { useDraft } from '../../../components/use-draft';
import { today } from '../../../data/days';
import { saveSale } from '../../../data/promotions';
import { checkFilled, checkNumber, parseNumber, toTyped } from '../../../data/typed-values';

export function SaleDialog({
  sale,
  onClose,
}: {
  sale: Sale | undefined;
  onClose: () => void;
}): ReactElement {
  const draft = useDraft({
    name: sale?.name ?? '',
    percent: toTyped(sale?.percent),
    startsOn: sale?.startsOn ?? today(),
    endsOn: sale?.endsOn ?? '',
    categoryIds: sale?.categoryIds ?? [],
    productIds: sale?.productIds ?? [],
  });

  return (
    <FormDialog
      title={sale ? 'Edit sale' : 'New sale'}
      action="Save sale"
      draft={draft}
      check={(values) => ({
        name: checkFilled(values.name, 'name'),
        percent: checkNumber(values.percent, 'percent'),
        startsOn: checkFilled(values.startsOn, 'first day'),
        endsOn: checkFilled(values.endsOn, 'last day'),
        categoryIds: checkScope(values),
      })}
      save={(values) => saveSale({ ...values, percent: parseNumber(values.percent) }, sale?._id)}
      onClose={onClose}
    >
      <div className="pairs">
        <TextInput
          label="Name"
          placeholder="e.g. Pongal sale"
          aria-required
          {...draft.field('name')}
        />
        <TextInput
          label="Percent off"
          inputMode="decimal"
          rightSection="%"
          aria-required
          {...draft.field('percent')}
        />
        <TextInput label="First day" type="date" aria-required {...draft.field('startsOn')} />
        <TextInput
          label="Last day"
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
