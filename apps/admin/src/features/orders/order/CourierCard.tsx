import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Booking, StaffOrder } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { BookSheet } from '../../../components/shipping/BookSheet';
import { FailureButtons } from '../../../components/shipping/FailureButtons';
import { PickupSheet } from '../../../components/shipping/PickupSheet';
import { type NamedParcel, useBulk } from '../../../components/shipping/use-bulk';
import { useAction } from '../../../components/use-action';
import { bookingsQuery, cancelBooking } from '../../../data/bookings';
import { dotted } from '../../../data/words';

const CANCEL = {
  title: msg('Cancel this booking?'),
  message: msg(
    'Its cost goes back to your wallet, and its label must not be used. You can then book it again.',
  ),
  action: msg('Cancel the booking'),
  cancel: msg('Keep it'),
};

interface Open {
  sheet: 'book' | 'pickup';
  shipmentId: string | null;
  wasAsked?: boolean;
}

function BookingRow({
  booking,
  onPickup,
}: {
  booking: Booking;
  onPickup: () => void;
}): ReactElement {
  const { _id, shipmentId, status, courier, trackingNumber, trackingUrl, cost, collect } = booking;
  const confirm = useConfirm();
  const cancel = useAction(() => cancelBooking(_id));
  const buttons = (
    <>
      {status === 'undelivered' && <FailureButtons bookingId={_id} />}
      {status === 'booked' && (
        <Button variant="default" size="compact-md" onClick={onPickup}>
          {shipmentId ? t('Label, pickup') : t('Pickup')}
        </Button>
      )}
      {['starting', 'stopped', 'booked'].includes(status) && (
        <Button
          variant="default"
          size="compact-md"
          loading={cancel.busy}
          onClick={() => confirm(CANCEL, cancel.run)}
        >
          {t('Cancel booking')}
        </Button>
      )}
    </>
  );
  return (
    <Row
      title={dotted(!shipmentId && t('Return'), courier)}
      aside={<Tag tone={booking.problem ? 'bad' : 'info'}>{booking.standing}</Tag>}
      actions={buttons}
    >
      {trackingNumber && (
        <a href={trackingUrl} target="_blank" rel="noreferrer">
          {trackingNumber}
        </a>
      )}
      <p>
        {dotted(
          cost !== undefined && t('Costs {amount}', { amount: formatRupees(cost) }),
          collect > 0 && t('Collects {amount}', { amount: formatRupees(collect) }),
        )}
      </p>
      <p>{status === 'stopped' ? booking.problem : booking.news}</p>
    </Row>
  );
}

/** Out of sight in a shop that books no courier, and until there is something to book. */
export function CourierCard({ order }: { order: StaffOrder }): ReactElement | null {
  const { service, bookings = [] } = useQuery(bookingsQuery(order._id)).data ?? {};
  const [open, setOpen] = useState<Open>();
  const bulk = useBulk();
  const shown = bookings.filter(({ status }) => status !== 'cancelled');
  const isHeld = (shipmentId: string | null): boolean =>
    shown.some(
      (each) =>
        each.shipmentId === shipmentId &&
        !['stopped', 'delivered', 'returned', 'lost'].includes(each.status),
    );
  const mayBook = Boolean(service) && !order.collect && !order.address?.country;
  const bookable = mayBook
    ? order.shipments.filter(({ _id, status }) => status === 'packed' && !isHeld(_id))
    : [];
  const isReturnable =
    order.shipments.some(({ status }) => status === 'delivered') && order.steps.includes('return');
  const mayBookReturn = mayBook && isReturnable && !isHeld(null);
  if (shown.length + bookable.length === 0 && !mayBookReturn) return null;

  function parcelOf(shipmentId: string | null): NamedParcel {
    const place = order.shipments.findIndex(({ _id }) => _id === shipmentId) + 1;
    return {
      id: order._id,
      shipmentId: shipmentId ?? undefined,
      name: order.name,
      labelCode: `${order.number}${place > 1 ? `-${place}` : ''}`,
    };
  }

  const selection = open && {
    parcels: [parcelOf(open.shipmentId)],
    isReturn: !open.shipmentId,
    onClose: () => setOpen(undefined),
  };
  return (
    <Card title={t('Courier')}>
      {shown.length > 0 && (
        <Rows>
          {shown.map((booking) => (
            <BookingRow
              key={booking._id}
              booking={booking}
              onPickup={() =>
                setOpen({
                  sheet: 'pickup',
                  shipmentId: booking.shipmentId,
                  wasAsked: booking.pickupAsked,
                })
              }
            />
          ))}
        </Rows>
      )}
      {(bookable.length > 0 || mayBookReturn) && (
        <div className="inline">
          {bookable.map(({ _id }) => (
            <Button
              key={_id}
              variant="default"
              onClick={() => setOpen({ sheet: 'book', shipmentId: _id })}
            >
              {order.shipments.length > 1
                ? t('Book courier for parcel {number}', { number: parcelOf(_id).labelCode })
                : t('Book courier with {service}', { service: service ?? '' })}
            </Button>
          ))}
          {mayBookReturn && (
            <Button variant="default" onClick={() => setOpen({ sheet: 'book', shipmentId: null })}>
              {t('Book a return')}
            </Button>
          )}
        </div>
      )}
      {selection && open.sheet === 'book' && (
        <BookSheet
          {...selection}
          bulk={bulk}
          onBooked={() => setOpen({ ...open, sheet: 'pickup' })}
        />
      )}
      {selection && open.sheet === 'pickup' && (
        <PickupSheet {...selection} wasAsked={open.wasAsked} />
      )}
      {bulk.sheet}
    </Card>
  );
}
