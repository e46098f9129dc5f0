import { whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import { noticeFlood, piecesOf, readNetwork, type OrderRecord } from '../../modules/orders';
import type { CustomerRow } from '../../modules/people/customers';
import {
  ONLINE,
  offeredPaymentMethods,
  type PaymentMethod,
  type Settings,
} from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Tx } from '../../platform/db';
import { ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';

const MAX_UNPAID_ORDERS = 3;

const WAYS = { [ONLINE]: 'pay online', upi: 'pay by UPI', cod: 'pay on delivery' };

/** A refusal that says what the shopper can do instead. It gives no reason: anyone can type a phone. */
class Declined extends ShopError {
  flood?: { ipHash: string; pieces: number };

  constructor(
    [status, code]: [number, string],
    what: string,
    paymentMethods: PaymentMethod[],
    { contact }: Settings,
  ) {
    const ways = [
      ...paymentMethods.slice(0, 1).map((method) => WAYS[method]),
      contact.whatsapp ? 'message us on WhatsApp' : 'contact us',
    ];
    super(status, code, `${what} Please ${ways.join(', or ')}.`, {
      paymentMethods,
      whatsappUrl:
        contact.whatsapp &&
        whatsappLink(contact.whatsapp, 'Hello, I would like to place an order.'),
    });
  }
}

export function screenCustomer(
  shop: Shop,
  customer: CustomerRow | undefined,
  method: PaymentMethod,
  settings: Settings,
): void {
  if (customer?.blocked)
    throw new Declined([409, 'order_declined'], 'We cannot take this order here.', [], settings);
  if (method !== 'cod' || !customer?.prepaidOnly) return;
  throw new Declined(
    [409, 'cod_declined'],
    'Cash on delivery is not available for this order.',
    offeredPaymentMethods(settings, shop.gateway !== undefined).filter((each) => each !== 'cod'),
    settings,
  );
}

/**
 * Bounds what one network keeps off sale without paying. Holds for online payment lapse within the
 * hour, so they have an allowance of their own, and the first order is never too large.
 */
export async function screenNetwork(
  shop: Shop,
  tx: Tx,
  order: OrderRecord,
  method: PaymentMethod,
  settings: Settings,
): Promise<void> {
  const { ipHash } = order;
  if (!shop.config.rateLimits || ipHash === null) return;
  const network = await readNetwork(tx, ipHash);
  const holds = network.holds.filter(({ id }) => id !== order.id);
  const own = holds.filter(
    ({ status, email, phone, userId }) =>
      status === 'pending' &&
      email === order.email &&
      phone === order.phone &&
      userId === order.userId,
  );
  if (method !== 'cod' && own.length >= MAX_UNPAID_ORDERS)
    throw new ShopError(
      429,
      'too_many_holds',
      'You have several unpaid orders. Please pay or cancel one first.',
    );

  const isOnline = method === ONLINE;
  const held = sum(holds, ({ paymentMethod, pieces }) =>
    (paymentMethod === ONLINE) === isOnline ? pieces : 0,
  );
  const isFull = held > 0 && held + piecesOf(order) > settings.cod.unpaidPieces;
  if (!isFull && (isOnline || network.closedUntil <= tx.now)) return;
  const refusal = new Declined(
    [429, 'too_many_holds'],
    'We cannot hold more unpaid pieces just now.',
    offeredPaymentMethods(settings, shop.gateway !== undefined).filter(
      (each) => each === ONLINE && !isOnline,
    ),
    settings,
  );
  if (isFull) refusal.flood = { ipHash, pieces: sum(holds, ({ pieces }) => pieces) };
  throw refusal;
}

/** A refusal rolls its transaction back, so the seller's alert needs one of its own. */
export async function alertingOfFloods<Result>(shop: Shop, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Declined && error.flood) {
      const { ipHash, pieces } = error.flood;
      await shop.db.transact(async (tx) => {
        if (!(await noticeFlood(tx, ipHash))) return;
        const adminPath = '/admin/floods';
        await recordEvent(shop, tx, { type: 'network-holds-too-many', pieces, adminPath });
      });
    }
    throw error;
  }
}
