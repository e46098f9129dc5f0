import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { dotted } from '../../../data/words';
import type { OpenDialog } from './dialogs';
import { type Parcel, parcelsOf } from './parcels';

function titleOf({ shipment, unsure, collect, collected, courierOwes }: Parcel): string {
  if (unsure) return t('COD amount not known');
  if (shipment?.status === 'in-transit')
    return t('{amount} to collect', { amount: formatRupees(collect) });
  return courierOwes > 0
    ? t('{amount} COD pending', { amount: formatRupees(courierOwes) })
    : t('{amount} paid at the door', { amount: formatRupees(collected) });
}

/** The cash of each COD parcel that has left. */
export function DoorCashRows({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement | null {
  // One that was set to nought by mistake must stay within reach.
  const owesCod = order.paymentMethod === 'cod' && order.payable > 0;
  const parcels = parcelsOf(order).filter(
    ({ shipment, collect, label, unsure }) =>
      (shipment?.status === 'in-transit' || shipment?.status === 'delivered') &&
      (collect + (label?.collect ?? 0) > 0 || unsure || owesCod),
  );
  if (parcels.length === 0) return null;
  return (
    <Rows>
      {parcels.map((parcel) => {
        const { key, place, shipment, collected, courierOwes, writtenOff } = parcel;
        return (
          <Row
            key={key}
            title={titleOf(parcel)}
            aside={
              <Button
                variant="subtle"
                size="compact-sm"
                aria-label={t(
                  '{parcel, plural, =0 {Change the cash of the parcel} other {Change the cash of parcel #}}',
                  { parcel: place },
                )}
                onClick={() => onOpen('parcel-cash', key)}
              >
                {t('Change')}
              </Button>
            }
          >
            {dotted(
              place > 0 && t('For parcel {number}', { number: place }),
              shipment?.courier,
              courierOwes > 0 &&
                !parcel.unsure &&
                t('She paid {amount} at the door', { amount: formatRupees(collected) }),
              writtenOff > 0 && t('{amount} written off', { amount: formatRupees(writtenOff) }),
            )}
          </Row>
        );
      })}
    </Rows>
  );
}
