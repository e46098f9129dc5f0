import { Button, Textarea } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { checkFilled, formatDateTime } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { addNote } from '../../../data/orders';
import { dotted } from '../../../data/words';
import classes from './Order.module.css';

const EVENTS: Record<string, Phrase | undefined> = {
  pending: msg('Placed'),
  processing: msg('Confirmed'),
  packed: msg('Packed'),
  'in-transit': msg('Dispatched'),
  delivered: msg('Delivered'),
  cancelled: msg('Cancelled'),
  expired: msg('Expired'),
  refused: msg('Parcel refused'),
  returned: msg('All returned'),
  payment: msg('Payment received'),
  refund: msg('Refund'),
  return: msg('Return'),
  note: msg('Note'),
  address: msg('Address changed'),
  contact: msg('Contact changed'),
  tracking: msg('Tracking changed'),
  problem: msg('Problem'),
  'upi-reference': msg('UPI reference given'),
  'upi-screenshot': msg('UPI screenshot sent'),
  'upi-rejected': msg('UPI payment not found'),
  'struck-out': msg('Payment removed'),
  cod: msg('COD changed'),
  'pay-terms': msg('Way to pay changed'),
  'paid-now': msg('Discount for paying now'),
  reminded: msg('Sent the cart'),
  hold: msg('Booking extended'),
  edit: msg('Order edited'),
  merged: msg('Merged'),
  waits: msg('Waiting for her next order'),
  'undo-waits': msg('No longer waiting'),
  exchange: msg('Exchange'),
  'exchange-withdrawn': msg('Exchange cancelled'),
  stitched: msg('Stitched'),
  'undo-stitched': msg('Stitching undone'),
  booked: msg('Courier booked'),
  'return-booked': msg('Return booked'),
  'booking-cancelled': msg('Courier booking cancelled'),
  'delivery-failed': msg('Delivery failed'),
  courier: msg('Courier'),
  reissue: msg('Invoice issued again'),
  'undo-packed': msg('Packing undone'),
  'undo-in-transit': msg('Dispatch undone'),
  'undo-delivered': msg('Delivery undone'),
  'undo-refused': msg('Refusal undone'),
  'return-requested': msg('Return asked for'),
  'exchange-requested': msg('Exchange asked for'),
  'request-accepted': msg('Request accepted'),
  'request-declined': msg('Request declined'),
  'request-withdrawn': msg('Request cancelled'),
};

export function HistoryCard({ order }: { order: StaffOrder }): ReactElement {
  const draft = useDraft({ note: '' });
  // A payment state only follows from the payment, refund or step beside it.
  const events = order.history.filter(({ kind }) => !kind.startsWith('payment-')).reverse();

  return (
    <Card title={t('History')}>
      {!order.mergedInto && (
        <form
          className={classes.noteForm}
          {...draft.props({
            check: ({ note }) => ({ note: checkFilled(note, msg('note')) }),
            save: (note) => addNote(order, note),
            onSaved: () => draft.reset({ note: '' }),
          })}
        >
          <Textarea
            aria-label={t('Note')}
            placeholder={t('A note, for staff only')}
            autosize
            {...draft.field('note')}
          />
          <Button type="submit" variant="default" loading={draft.saving}>
            {t('Add note')}
          </Button>
        </form>
      )}
      <FormError message={draft.failure} />
      <ol className={classes.history}>
        {events.map(({ kind, note, by, at }, index) => (
          <li key={events.length - index}>
            <strong>{say(EVENTS[kind] ?? kind)}</strong>
            {note && <p className="written">{note}</p>}
            <p className="muted small">{dotted(formatDateTime(at), by)}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
