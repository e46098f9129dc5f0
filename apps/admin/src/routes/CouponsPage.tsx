import { t } from '@pallu/messages';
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
      title={t('Coupons')}
      description={t('Codes that a shopper types at checkout.')}
      addition={t('New coupon')}
      query={useQuery(couponsQuery)}
      empty={
        <EmptyState
          title={t('No coupons yet')}
          description={t('Welcome a first order, or thank a regular customer.')}
        />
      }
      row={(coupon, edit) => <CouponRow key={coupon._id} coupon={coupon} onEdit={edit} />}
      dialog={(coupon, close) => <CouponDialog coupon={coupon} onClose={close} />}
    />
  );
}
