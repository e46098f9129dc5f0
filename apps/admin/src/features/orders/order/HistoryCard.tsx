import { Button, Textarea } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled, formatDateTime } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { useDraft } from '../../../components/use-draft';
import { addNote } from '../../../data/orders';
import { dotted } from '../../../data/words';
import classes from './Order.module.css';

const EVENTS: Record<string, string | undefined> = {
  pending: 'Placed',
  processing: 'Confirmed',
  packed: 'Packed',
  'in-transit': 'Dispatched',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
  expired: 'Lapsed',
  refused: 'Parcel refused',
  returned: 'All returned',
  payment: 'Payment received',
  refund: 'Refund',
  return: 'Return',
  note: 'Note',
  address: 'Address changed',
  contact: 'Contact changed',
  tracking: 'Tracking changed',
  problem: 'Problem',
  'upi-reference': 'UPI reference given',
  'upi-rejected': 'UPI payment not found',
  'struck-out': 'Payment removed',
  cod: 'COD changed',
  'pay-terms': 'Way to pay changed',
  'paid-now': 'Discount for paying now',
  reminded: 'Sent the cart',
  hold: 'Hold lengthened',
  edit: 'Order edited',
  exchange: 'Exchange',
  'exchange-withdrawn': 'Exchange withdrawn',
  stitched: 'Stitched',
  'undo-stitched': 'Stitching undone',
  booked: 'Courier booked',
  'return-booked': 'Return booked',
  'booking-cancelled': 'Booking cancelled',
  'delivery-failed': 'Delivery failed',
  courier: 'Courier',
  reissue: 'Invoice issued again',
  'undo-packed': 'Packing undone',
  'undo-in-transit': 'Dispatch undone',
  'undo-delivered': 'Delivery undone',
  'undo-refused': 'Refusal undone',
  'return-requested': 'Return asked for',
  'exchange-requested': 'Exchange asked for',
  'request-accepted': 'Request accepted',
  'request-declined': 'Request declined',
  'request-withdrawn': 'Request withdrawn',
};

export function HistoryCard({ order }: { order: StaffOrder }): ReactElement {
  const draft = useDraft({ note: '' });
  // A payment state only follows from the payment, refund or step beside it.
  const events = order.history.filter(({ kind }) => !kind.startsWith('payment-')).reverse();

  return (
    <Card title="History">
      <form
        className={classes.noteForm}
        {...draft.props({
          check: ({ note }) => ({ note: checkFilled(note, msg('note')) }),
          save: (note) => addNote(order, note),
          onSaved: () => draft.reset({ note: '' }),
        })}
      >
        <Textarea
          aria-label="Note"
          placeholder="A note, for staff only"
          autosize
          {...draft.field('note')}
        />
        <Button type="submit" variant="default" loading={draft.saving}>
          Add note
        </Button>
      </form>
      <FormError message={draft.failure} />
      <ol className={classes.history}>
        {events.map(({ kind, note, by, at }, index) => (
          <li key={events.length - index}>
            <strong>{EVENTS[kind] ?? kind}</strong>
            {note && <p className="written">{note}</p>}
            <p className="muted small">{dotted(formatDateTime(at), by)}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
