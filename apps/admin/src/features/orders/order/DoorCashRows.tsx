import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { Row, Rows } from '../../../components/Rows';
import { dotted } from '../../../data/words';
import type { OpenDialog } from './dialogs';
import { type Parcel, parcelsOf } from './parcels';

function titleOf({ shipment, unsure, collect, collected, courierOwes }: Parcel): string {
  if (unsure) return 'COD amount not known';
  if (shipment?.status === 'in-transit') return `${formatMoney(collect)} to collect`;
  return courierOwes > 0
    ? `${formatMoney(courierOwes)} COD pending`
    : `${formatMoney(collected)} paid at the door`;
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
        const { key, name, shipment, collected, courierOwes, writtenOff } = parcel;
        return (
          <Row
            key={key}
            title={titleOf(parcel)}
            aside={
              <Button
                variant="subtle"
                size="compact-sm"
                aria-label={`Change the cash of ${name}`}
                onClick={() => onOpen('parcel-cash', key)}
              >
                Change
              </Button>
            }
          >
            {dotted(
              order.parcels.length > 1 && `For ${name}`,
              shipment?.courier,
              courierOwes > 0 && !parcel.unsure && `She paid ${formatMoney(collected)} at the door`,
              writtenOff > 0 && `${formatMoney(writtenOff)} written off`,
            )}
          </Row>
        );
      })}
    </Rows>
  );
}
