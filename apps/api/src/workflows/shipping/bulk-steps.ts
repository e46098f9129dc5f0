import { msg } from '@pallu/messages';
import { nameOfLine, tidyTrackingNumber, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  formatPaise,
  type OrderChange,
  type OrderRecord,
  type Parcel,
  parcelsThatAre,
  readyToPack,
  wordStatus,
} from '../../modules/orders';
import type { BulkResult, ParcelKey } from '../../modules/shipping';
import { conflict } from '../../platform/errors';
import type { Sender } from '../../platform/http';
import { changeOrderOnce } from '../orders/change-order';
import { moveParcels, requireOwnNumber } from '../orders/fulfil-order';
import { cancelOrder } from '../payments/cancel-order';
import { cashAwaited, receiveDoorCash } from '../payments/door-cash';
import { confirmClaim } from '../payments/take-direct-payment';
import { forEachParcel } from './bulk';

export const BULK_STEPS = [
  'stitch',
  'unstitch',
  'pack',
  'track',
  'dispatch',
  'deliver',
  'refuse',
  'cancel',
] as const;
export type BulkStep = (typeof BULK_STEPS)[number];

export interface ParcelInBulk extends ParcelKey {
  courier?: string;
  trackingNumber?: string;
  oldLabel?: boolean;
}

function named(order: OrderRecord, { shipmentId }: ParcelKey): readonly Parcel[] {
  return order.parcels.filter(({ id }) => id === (shipmentId ?? id));
}

/** The one that is named, or else the first that has yet to leave. */
export function packedParcel(order: OrderRecord, key: ParcelKey): Parcel {
  const parcels = named(order, key);
  const parcel = parcels.find(({ status }) => status === 'packed');
  if (parcel) return parcel;
  throw conflict(
    'wrong_state',
    parcels.length > 0
      ? msg('This parcel has left already.')
      : msg('This order has no packed parcel.'),
  );
}

/**
 * Whether a step was taken before. On one order's page a second dispatch sends what is left of it;
 * in bulk it is a repeat, and must not.
 */
function wasTaken(
  order: OrderRecord,
  step: 'pack' | 'dispatch' | 'deliver' | 'refuse',
  key: ParcelInBulk,
): boolean {
  const chosen = { parcels: named(order, key) };
  if (chosen.parcels.length === 0) return false;
  if (step === 'pack') return readyToPack(order).length === 0;
  const has = (status: Parcel['status']): boolean => parcelsThatAre(chosen, status).length > 0;
  if (step === 'dispatch') {
    if (has('packed')) return false;
    const wanted = tidyTrackingNumber(key.trackingNumber ?? '');
    if (
      !wanted ||
      chosen.parcels.some((parcel) => tidyTrackingNumber(parcel.trackingNumber) === wanted)
    )
      return true;
    throw conflict(
      'wrong_state',
      msg('This parcel has left already. Change its tracking number on its order.'),
    );
  }
  if (has('in-transit')) return false;
  const [outcome, opposite] =
    step === 'deliver' ? (['delivered', 'refused'] as const) : (['refused', 'delivered'] as const);
  if (!has(outcome) && has(opposite))
    throw conflict(
      'wrong_state',
      msg(
        'This parcel is marked {opposite, select, refused {refused} other {delivered}}. Correct that on its order.',
        { opposite },
      ),
    );
  return has(outcome);
}

async function takeOne(
  shop: Shop,
  change: OrderChange,
  step: Exclude<BulkStep, 'cancel'>,
  key: ParcelInBulk,
): Promise<void> {
  const { order } = change;
  const { shipmentId, courier, trackingNumber, oldLabel } = key;
  if (step === 'stitch' || step === 'unstitch') {
    if (step === 'stitch' && order.status !== 'processing' && order.parcels.length === 0)
      throw conflict(
        'wrong_state',
        msg('This order is {status}.', { status: wordStatus(order.status) }),
      );
    const lines = change.goods.markStitched(step === 'stitch');
    if (lines.length > 0)
      change.note(
        step === 'stitch' ? 'stitched' : 'undo-stitched',
        lines.map(nameOfLine).join(', '),
      );
    return;
  }
  await requireOwnNumber(change, trackingNumber);
  if (step === 'track')
    change.parcels.track({ courier, trackingNumber }, packedParcel(order, key).id);
  else if (!wasTaken(order, step, key))
    await moveParcels(shop, change, step, { shipmentId, courier, trackingNumber, oldLabel });
}

export function takeSteps(
  shop: Shop,
  sender: Sender,
  step: BulkStep,
  parcels: ParcelInBulk[],
): Promise<BulkResult> {
  return forEachParcel(shop, parcels, (parcel) => {
    const target = { ...sender, id: parcel.id };
    if (step === 'cancel') return cancelOrder(shop, target, {});
    const once = { kind: `steps ${parcel.shipmentId ?? ''}`, request: { step, ...parcel } };
    return changeOrderOnce(shop, target, once, (change) => takeOne(shop, change, step, parcel));
  });
}

/** Each names the claim and the amount that the seller found, so nothing else is confirmed. */
export function confirmUpiPayments(
  shop: Shop,
  sender: Sender,
  payments: { id: string; amount: number; reference?: string; screenshotId?: string }[],
): Promise<BulkResult> {
  return forEachParcel(shop, payments, ({ id, ...found }) =>
    confirmClaim(shop, { ...sender, id }, found),
  );
}

/** The seller's word that all of each parcel's cash has come. */
export function receiveCash(
  shop: Shop,
  sender: Sender,
  parcels: { id: string; shipmentId: string; amount: number }[],
): Promise<BulkResult> {
  return forEachParcel(shop, parcels, (request) => {
    const { id, shipmentId } = request;
    const once = { kind: `remittance ${shipmentId}`, request };
    return changeOrderOnce(shop, { ...sender, id }, once, async (change) => {
      const amount = cashAwaited(change.order, shipmentId);
      if (amount === 0) return;
      if (amount !== toPaise(request.amount))
        throw conflict(
          'order_changed',
          msg('The amount owed has changed to {amount}.', { amount: formatPaise(amount) }),
        );
      const receipt = { provider: 'cod', reference: null, amount } as const;
      await receiveDoorCash(shop, change, receipt, { amount, shipmentId });
    });
  });
}
