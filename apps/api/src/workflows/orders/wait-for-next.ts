import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import { mayWait, type OrderRecord } from '../../modules/orders';
import { conflict } from '../../platform/errors';
import { changeOrderOnce, type Target } from './change-order';

/** Keeps a parcel back for the shopper's next order, or lets it go. A repeat does nothing. */
export function setWaiting(shop: Shop, target: Target, waits: boolean): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'wait', request: { waits } }, (change) => {
    if (Number(waits) === change.order.waits) return;
    if (waits && !mayWait(change.order))
      throw conflict('wrong_state', msg('Only a confirmed order that is not packed can wait.'));
    change.parcels.waitForNext(waits);
    change.note(waits ? 'waits' : 'undo-waits');
  });
}
