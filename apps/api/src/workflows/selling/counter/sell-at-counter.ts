import { msg } from '@pallu/messages';
import { MINUTE, toPaise } from '@pallu/rules';
import type { Shop } from '../../../context';
import {
  formatPaise,
  getOrder,
  newOrderKey,
  type ChatOrder,
  type OrderChange,
  type OrderRecord,
} from '../../../modules/orders';
import type { Takings } from '../../../modules/selling/counter';
import { toIsoTime } from '../../../platform/clock';
import { conflict, invalid } from '../../../platform/errors';
import type { Sender } from '../../../platform/http';
import { changeOrderOnce, finishChange, type Target } from '../../orders/change-order';
import { confirmOrder } from '../../orders/confirm-order';
import { receivePayment } from '../../payments/receive-payment';
import { openChatOrder } from '../sell-in-chat';

const TIME_TO_PAY = 30 * MINUTE;

/** Books the pieces, so that nobody buys one on the site while the customer pays. */
export function beginCounterSale(
  shop: Shop,
  request: Pick<ChatOrder, 'cartItems' | 'finalPrice' | 'expectedTotal'>,
  { actorId, key }: Sender,
): Promise<OrderRecord> {
  const once = newOrderKey(key, { ...request, atCounter: true });
  return shop.db.transact(async (tx) => {
    const earlierId = await once.claim(tx);
    if (earlierId) return getOrder(tx, { id: earlierId });
    const sale = { ...request, shipping: 0, holdUntil: toIsoTime(tx.now + TIME_TO_PAY) };
    const change = await openChatOrder(shop, tx, sale, actorId, { channel: 'counter' });
    await once.record(tx, change.order.id, '');
    return finishChange(shop, change);
  });
}

/** In paise. Money for a sale that has expired and lost its pieces is recorded, and then owed back. */
export async function handOver(shop: Shop, change: OrderChange, takings: Takings): Promise<void> {
  for (const provider of ['cash', 'upi'] as const)
    if (takings[provider] > 0)
      await receivePayment(shop, change, { provider, reference: null, amount: takings[provider] });
  if (change.order.status === 'pending') await confirmOrder(shop, change);
  if (change.order.status !== 'processing') return;
  change.parcels.ship('deliver', {});
  change.note('delivered', msg('Handed over in person'));
}

export function payAtCounter(shop: Shop, target: Target, request: Takings): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'counter', request }, async (change) => {
    const { channel, paid, total, confirmedAt, mergedInto } = change.order;
    const [cash, upi] = [toPaise(request.cash), toPaise(request.upi)];
    if (channel !== 'counter' || paid > 0 || confirmedAt !== null || mergedInto)
      throw conflict('wrong_state', msg('This is not an unpaid sale at the counter.'));
    if (cash + upi !== total)
      throw invalid(
        'cash',
        msg('Cash and UPI must add up to {total}.', { total: formatPaise(total) }),
      );
    await handOver(shop, change, { cash, upi });
  });
}
