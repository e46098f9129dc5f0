import { TextInput } from '@mantine/core';
import { type ReactElement, useId } from 'react';
import { FormDialog } from '../../../../components/FormDialog';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder, takeStep } from '../../../../data/orders';
import type { OrderDialogProps } from './props';

const COURIERS = [
  'India Post',
  'DTDC',
  'Delhivery',
  'Blue Dart',
  'The Professional Couriers',
  'Xpressbees',
  'Ekart',
];

interface TrackingFormProps extends OrderDialogProps {
  title: string;
  action: string;
  save: (tracking: { courier: string; trackingNumber: string }) => Promise<unknown>;
}

function TrackingForm({ order, about, ...dialog }: TrackingFormProps): ReactElement {
  // A later parcel does not start with the first one's number.
  const usual = order.parcels.length > 1 ? { courier: order.courier, trackingNumber: '' } : order;
  const { courier, trackingNumber } =
    order.shipments.find(({ _id, dispatchedAt }) => _id === about && dispatchedAt) ?? usual;
  const draft = useDraft({ courier, trackingNumber });
  const list = useId();
  return (
    <FormDialog draft={draft} {...dialog}>
      <TextInput label="Courier" list={list} {...draft.field('courier')} />
      <datalist id={list}>
        {COURIERS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <TextInput
        label="Tracking number"
        autoComplete="off"
        autoCapitalize="characters"
        {...draft.field('trackingNumber')}
      />
      <p className="muted small">
        The customer sees both on her order page. They can be added later.
      </p>
    </FormDialog>
  );
}

export function DispatchDialog(props: OrderDialogProps): ReactElement {
  return (
    <TrackingForm
      {...props}
      title="Hand it to the courier"
      action="Dispatch"
      save={(tracking) =>
        takeStep(props.order, { step: 'dispatch', shipmentId: props.about, ...tracking })
      }
    />
  );
}

export function TrackingDialog(props: OrderDialogProps): ReactElement {
  return (
    <TrackingForm
      {...props}
      title="Courier and tracking"
      action="Save"
      save={(tracking) => correctOrder(props.order, { ...tracking, shipmentId: props.about })}
    />
  );
}
