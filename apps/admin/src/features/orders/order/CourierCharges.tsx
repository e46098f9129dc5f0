import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { CourierCharge, StaffOrder } from '@pallu/sdk/admin';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { FormDialog } from '../../../components/FormDialog';
import { MoneyInput } from '../../../components/MoneyInput';
import { Row, Rows } from '../../../components/Rows';
import { useDraft } from '../../../components/use-draft';
import { courierChargesQuery, saveCourierCharge } from '../../../data/earnings';
import { useMay } from '../../../data/session';
import { checkOptionalNumber, parseOptionalNumber, toTyped } from '../../../data/typed-values';

interface ChargeDialogProps {
  orderId: string;
  parcel: CourierCharge;
  onClose: () => void;
}

function ChargeDialog({ orderId, parcel, onClose }: ChargeDialogProps): ReactElement {
  const draft = useDraft({ charge: toTyped(parcel.charge) });
  return (
    <FormDialog
      title="What it cost you to send"
      action="Save charge"
      draft={draft}
      check={({ charge }) => ({ charge: checkOptionalNumber(charge) })}
      save={({ charge }) => saveCourierCharge(orderId, parcel, parseOptionalNumber(charge))}
      onClose={onClose}
    >
      <MoneyInput
        label="Courier charge"
        description="Reports takes it off what you earned. The customer never sees it."
        {...draft.field('charge')}
      />
    </FormDialog>
  );
}

/** A row for each parcel that left without a booking. */
export function CourierCharges({ order }: { order: StaffOrder }): ReactElement | null {
  const enabled = useMay('reports') && order.shipments.some(({ dispatchedAt }) => dispatchedAt);
  const { data: parcels = [] } = useQuery({ ...courierChargesQuery(order._id), enabled });
  const [editing, setEditing] = useState<CourierCharge>();
  if (!enabled || parcels.length === 0) return null;
  return (
    <>
      <Rows>
        {parcels.map((parcel) => {
          const number = 1 + order.shipments.findIndex(({ _id }) => _id === parcel.shipmentId);
          const which = order.shipments.length > 1 ? `, parcel ${number}` : '';
          return (
            <Row
              key={parcel.shipmentId}
              title={`Courier charge${which}`}
              aside={
                <Button
                  variant="subtle"
                  size="compact-sm"
                  aria-label={`Edit courier charge${which}`}
                  onClick={() => setEditing(parcel)}
                >
                  Edit
                </Button>
              }
            >
              {parcel.charge === null ? 'Not noted' : formatMoney(parcel.charge)}
            </Row>
          );
        })}
      </Rows>
      {editing && (
        <ChargeDialog orderId={order._id} parcel={editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
