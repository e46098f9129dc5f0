import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { AddOn } from '@pallu/sdk';
import { Row, RowButtons, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { ScopeWords } from '../../../components/ScopeFields';
import { useAction } from '../../../components/use-action';
import { deleteAddOn } from '../../../data/add-ons';
import { dotted } from '../../../data/words';

export function AddOnRow({ addOn, onEdit }: { addOn: AddOn; onEdit: () => void }): ReactElement {
  const { _id, name, price, extraDays, measurements } = addOn;
  const confirm = useConfirm();
  const remove = useAction(() => deleteAddOn(_id), {
    done: t('Add-on deleted'),
    failed: t('Delete failed'),
  });
  const question = {
    title: t('Delete “{name}”?', { name }),
    message: t('It is no longer offered. Orders that have it keep it.'),
    action: t('Delete'),
  };

  return (
    <Row
      title={name}
      aside={
        <RowButtons name={name} onEdit={onEdit} onRemove={() => confirm(question, remove.run)} />
      }
    >
      <p>
        {dotted(
          formatRupees(price),
          extraDays > 0 &&
            t('{count, plural, one {# extra day} other {# extra days}}', { count: extraDays }),
          measurements.length > 0 &&
            t('{count, plural, one {# measurement} other {# measurements}}', {
              count: measurements.length,
            }),
        )}
      </p>
      <ScopeWords scope={addOn} />
    </Row>
  );
}
