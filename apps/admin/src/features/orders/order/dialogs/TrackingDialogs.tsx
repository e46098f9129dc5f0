import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { courierNames, isUnusualNumber } from '@pallu/rules';
import { FormDialog, Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { oldLabelWords } from '../../../../data/order-words';
import { correctOrder, takeStep } from '../../../../data/orders';
import { todayQuery } from '../../../../data/today';
import { parcelsOf } from '../parcels';
import type { OrderDialogProps } from './props';

interface TrackingFormProps extends OrderDialogProps {
  title: string;
  action: string;
  warning?: string;
  save: (tracking: { courier: string; trackingNumber: string }) => Promise<unknown>;
}

function TrackingForm(props: TrackingFormProps): ReactElement | null {
  const today = useQuery(todayQuery);
  return today.isPending ? null : <Fields {...props} lastCourier={today.data?.lastCourier ?? ''} />;
}

function Fields({
  order,
  about,
  lastCourier,
  warning,
  ...dialog
}: TrackingFormProps & { lastCourier: string }): ReactElement {
  // A later parcel does not start with the first one's number.
  const usual = order.parcels.length > 1 ? { courier: order.courier, trackingNumber: '' } : order;
  const parcel = order.shipments.find(({ _id, status }) =>
    about ? _id === about : status === 'packed',
  );
  const { courier, trackingNumber } =
    parcel?.trackingNumber || parcel?.dispatchedAt ? parcel : usual;
  const draft = useDraft({ courier: courier || lastCourier, trackingNumber });
  const list = useId();
  const { values } = draft;
  const isUnusual =
    values.trackingNumber !== '' && isUnusualNumber(values.courier, values.trackingNumber);
  return (
    <FormDialog draft={draft} {...dialog}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <TextInput label={t('Courier')} list={list} {...draft.field('courier')} />
      <datalist id={list}>
        {courierNames().map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <TextInput
        label={t('Tracking number')}
        autoComplete="off"
        autoCapitalize="characters"
        description={
          isUnusual &&
          t('This is not like {courier}’s usual numbers.', { courier: draft.values.courier })
        }
        {...draft.field('trackingNumber')}
      />
      <p className="muted small">
        {t('The customer sees both on her order page. They can be added later.')}
      </p>
    </FormDialog>
  );
}

export function DispatchDialog(props: OrderDialogProps): ReactElement {
  return (
    <TrackingForm
      {...props}
      title={t('Hand it to the courier')}
      action={t('Dispatch')}
      save={(tracking) =>
        takeStep(props.order, { step: 'dispatch', shipmentId: props.about, ...tracking })
      }
    />
  );
}

export function OldLabelDialog({ order, about, onClose }: OrderDialogProps): ReactElement {
  const { label, shipment } = parcelsOf(order).find(({ key }) => key === about) ?? {};
  const shipmentId = shipment?._id;
  return (
    <TrackingForm
      order={order}
      about={shipmentId}
      title={t('Send with the old label?')}
      action={t('Dispatch')}
      warning={label?.outdated ? oldLabelWords(label.outdated, label.collect) : undefined}
      save={(tracking) =>
        takeStep(order, { step: 'dispatch', shipmentId, oldLabel: true, ...tracking })
      }
      onClose={onClose}
    />
  );
}

export function TrackingDialog(props: OrderDialogProps): ReactElement {
  const { order, about } = props;
  const { courier, trackingNumber } = order.shipments.find(({ _id }) => _id === about) ?? order;
  const [seen] = useState({ courier, trackingNumber });
  return (
    <TrackingForm
      {...props}
      title={t('Courier and tracking')}
      action={t('Save')}
      save={(tracking) => correctOrder(order, { ...tracking, shipmentId: about, seen })}
    />
  );
}
