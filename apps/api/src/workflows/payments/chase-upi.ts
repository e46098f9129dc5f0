import { DAY } from '@pallu/rules';
import type { Shop } from '../../context';
import { idsWithUpiSince } from '../../modules/orders';
import { changeOrder } from '../orders/change-order';
import { recordEvent } from '../people/record-event';

const PATIENCE = 3 * DAY;

/** A reference keeps its pieces until the seller answers, so one that has waited long is put before the seller again. */
export async function chaseUpiReferences(shop: Shop): Promise<void> {
  const since = shop.clock.now() - PATIENCE;
  for (const id of await idsWithUpiSince(shop.db, since)) {
    await changeOrder(shop, { id }, async (change) => {
      const { tx, order } = change;
      if (!order.upiToConfirm || order.upiOverdue || (order.upiGivenAt ?? Infinity) > since) return;
      change.set({ upiOverdue: 1 });
      await recordEvent(shop, tx, { type: 'upi-reference-overdue', order });
    });
  }
}
