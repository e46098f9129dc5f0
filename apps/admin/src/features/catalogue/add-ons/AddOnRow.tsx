import { counted, formatMoney } from '@pallu/rules';
import type { AddOn } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { RowButtons } from '../../../components/RowButtons';
import { Row } from '../../../components/Rows';
import { ScopeWords } from '../../../components/ScopeFields';
import { useAction } from '../../../components/use-action';
import { deleteAddOn } from '../../../data/add-ons';
import { dotted } from '../../../data/words';

export function AddOnRow({ addOn, onEdit }: { addOn: AddOn; onEdit: () => void }): ReactElement {
  const { _id, name, price, extraDays, measurements } = addOn;
  const confirm = useConfirm();
  const remove = useAction(() => deleteAddOn(_id), {
    done: 'Add-on deleted',
    failed: 'Delete failed',
  });
  const question = {
    title: `Delete “${name}”?`,
    message: 'It is no longer offered. Orders that have it keep it.',
    action: 'Delete',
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
          formatMoney(price),
          extraDays > 0 && counted(extraDays, 'extra day'),
          measurements.length > 0 && counted(measurements.length, 'measurement'),
        )}
      </p>
      <ScopeWords scope={addOn} />
    </Row>
  );
}
