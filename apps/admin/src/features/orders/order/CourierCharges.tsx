import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { CourierCharge, StaffOrder } from '@pallu/sdk/admin';
import { FormDialog, MoneyInput, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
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
      title={t('What it cost you to send')}
      action={t('Save charge')}
      draft={draft}
      check={({ charge }) => ({ charge: checkOptionalNumber(charge) })}
      save={({ charge }) => saveCourierCharge(orderId, parcel, parseOptionalNumber(charge))}
      onClose={onClose}
    >
      <MoneyInput
        label={t('Courier charge')}
        description={t('Reports subtracts it from your profit. The customer never sees it.')}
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
          const isOne = order.shipments.length === 1;
          return (
            <Row
              key={parcel.shipmentId}
              title={isOne ? t('Courier charge') : t('Courier charge, parcel {number}', { number })}
              aside={
                <Button
                  variant="subtle"
                  size="compact-sm"
                  aria-label={
                    isOne
                      ? t('Edit courier charge')
                      : t('Edit courier charge, parcel {number}', { number })
                  }
                  onClick={() => setEditing(parcel)}
                >
                  {t('Edit')}
                </Button>
              }
            >
              {parcel.charge === null ? t('Not noted') : formatRupees(parcel.charge)}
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
