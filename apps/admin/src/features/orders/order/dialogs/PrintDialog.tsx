import type { ReactElement } from 'react';
import { PrintSheet } from '../../../../components/shipping/PrintSheet';
import { parcelsOf, parcelsToPrint } from '../parcels';
import type { OrderDialogProps } from './props';

export function PrintDialog({ order, about, onClose }: OrderDialogProps): ReactElement {
  const parcels = about
    ? parcelsOf(order).filter(({ key }) => key === about)
    : parcelsToPrint(order);
  return (
    <PrintSheet
      parcels={parcels.map(({ shipmentId, label }) => ({
        id: order._id,
        shipmentId: shipmentId ?? undefined,
        labelOutdated: label?.outdated ?? undefined,
      }))}
      isUnbookable={order.collect || Boolean(order.address?.country)}
      onClose={onClose}
    />
  );
}
