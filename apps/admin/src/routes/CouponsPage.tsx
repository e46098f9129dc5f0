import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EditableList } from '../components/EditableList';
import { couponsQuery } from '../data/coupons';
import { CouponDialog } from '../features/checkout/coupons/CouponDialog';
import { CouponRow } from '../features/checkout/coupons/CouponRow';

export function CouponsPage(): ReactElement {
  return (
    <EditableList
      title="Coupons"
      description="Codes that a shopper types at checkout."
      addition="New coupon"
      query={useQuery(couponsQuery)}
      empty={
        <EmptyState
          title="No coupons yet"
          description="Welcome a first order, or thank a regular."
        />
      }
      row={(coupon, edit) => <CouponRow key={coupon._id} coupon={coupon} onEdit={edit} />}
      dialog={(coupon, close) => <CouponDialog coupon={coupon} onClose={close} />}
    />
  );
}
