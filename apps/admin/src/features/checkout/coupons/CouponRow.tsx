import { counted, formatDate, formatMoney } from '@pallu/rules';
import type { Coupon } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { RowButtons } from '../../../components/RowButtons';
import { Row } from '../../../components/Rows';
import { useAction } from '../../../components/use-action';
import { deleteCoupon } from '../../../data/coupons';
import { today } from '../../../data/days';
import { dotted } from '../../../data/words';

function stateOf({ active, startsOn, endsOn, uses, maxUses }: Coupon): ReactElement {
  if (!active) return <Tag>Off</Tag>;
  if (endsOn && endsOn < today()) return <Tag>Ended</Tag>;
  if (maxUses !== null && uses >= maxUses) return <Tag>Used up</Tag>;
  return startsOn && startsOn > today() ? (
    <Tag tone="info">Scheduled</Tag>
  ) : (
    <Tag tone="good">Running</Tag>
  );
}

export function CouponRow({
  coupon,
  onEdit,
}: {
  coupon: Coupon;
  onEdit: () => void;
}): ReactElement {
  const { _id, code, kind, value, minimum, freeShipping, startsOn, endsOn, uses, maxUses } = coupon;
  const confirm = useConfirm();
  const remove = useAction(() => deleteCoupon(_id), {
    done: 'Coupon deleted',
    failed: 'Delete failed',
  });
  const question = {
    title: `Delete ${code}?`,
    message: 'Orders that used it keep their discount.',
    action: 'Delete',
  };

  return (
    <Row
      title={
        <>
          {code} {stateOf(coupon)}
        </>
      }
      aside={
        <RowButtons name={code} onEdit={onEdit} onRemove={() => confirm(question, remove.run)} />
      }
    >
      <p>
        {dotted(
          value > 0 && `${kind === 'percent' ? `${value}%` : formatMoney(value)} off`,
          freeShipping && 'Free shipping',
          minimum > 0 && `On ${formatMoney(minimum)} or more`,
        )}
      </p>
      {dotted(
        maxUses === null ? counted(uses, 'use') : `${uses} of ${counted(maxUses, 'use')}`,
        startsOn && `From ${formatDate(startsOn)}`,
        endsOn && `Until ${formatDate(endsOn)}`,
      )}
    </Row>
  );
}
