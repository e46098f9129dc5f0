import { t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { Coupon } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row, RowButtons, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { deleteCoupon } from '../../../data/coupons';
import { today } from '../../../data/days';
import { dotted } from '../../../data/words';

function stateOf({ active, startsOn, endsOn, uses, maxUses }: Coupon): ReactElement {
  if (!active) return <Tag>{t('Off')}</Tag>;
  if (endsOn && endsOn < today()) return <Tag>{t('Ended')}</Tag>;
  if (maxUses !== null && uses >= maxUses) return <Tag>{t('Used up')}</Tag>;
  return startsOn && startsOn > today() ? (
    <Tag tone="info">{t('Scheduled')}</Tag>
  ) : (
    <Tag tone="good">{t('Running')}</Tag>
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
    done: t('Coupon deleted'),
    failed: t('Delete failed'),
  });
  const question = {
    title: t('Delete {code}?', { code }),
    message: t('Orders that used it keep their discount.'),
    action: t('Delete'),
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
          value > 0 &&
            (kind === 'percent'
              ? t('{percent}% off', { percent: value })
              : t('{amount} off', { amount: formatRupees(value) })),
          freeShipping && t('Free shipping'),
          minimum > 0 && t('On {amount} or more', { amount: formatRupees(minimum) }),
        )}
      </p>
      {dotted(
        maxUses === null
          ? t('{count, plural, one {# use} other {# uses}}', { count: uses })
          : t('{uses} of {count, plural, one {# use} other {# uses}}', { uses, count: maxUses }),
        startsOn && t('From {date}', { date: formatDate(startsOn) }),
        endsOn && t('Until {date}', { date: formatDate(endsOn) }),
      )}
    </Row>
  );
}
