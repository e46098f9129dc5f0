import { msg, type Phrase, t, together } from '@pallu/messages';
import { whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import { repeatProductIds } from '../../modules/catalogue/stock';
import { mailboxOf } from '../../modules/messages';
import {
  addressOf,
  noticeFlood,
  piecesOf,
  productsTakenBy,
  readNetwork,
  type Hold,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { getCustomer, type CustomerRow } from '../../modules/people/customers';
import {
  codRefusalFor,
  ONLINE,
  offeredPaymentMethods,
  readSettings,
  type PaymentMethod,
  type Settings,
} from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { invalid, ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';

const MAX_UNPAID_ORDERS = 3;
/** The shares of a network's limit at which the seller is told. The second is for one who has dismissed the first. */
const ALERT_AT = [0.25, 0.75];

function whatToDoInstead(method: PaymentMethod | undefined, hasWhatsApp: boolean): Phrase {
  if (method === ONLINE)
    return hasWhatsApp
      ? msg('Please pay online, or message us on WhatsApp.')
      : msg('Please pay online, or contact us.');
  if (method === 'upi')
    return hasWhatsApp
      ? msg('Please pay by UPI, or message us on WhatsApp.')
      : msg('Please pay by UPI, or contact us.');
  return hasWhatsApp ? msg('Please message us on WhatsApp.') : msg('Please contact us.');
}

/** A refusal that says what the shopper can do instead. It gives no reason: anyone can type a phone. */
class Declined extends ShopError {
  constructor(
    [status, code]: [number, ShopError['code']],
    what: Phrase,
    paymentMethods: PaymentMethod[],
    { contact }: Settings,
  ) {
    const instead = whatToDoInstead(paymentMethods[0], contact.whatsapp !== '');
    super(status, code, together([what, instead]), {
      paymentMethods,
      whatsappUrl:
        contact.whatsapp &&
        whatsappLink(contact.whatsapp, t('Hello, I would like to place an order.')),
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
    throw new Declined(
      [409, 'order_declined'],
      msg('We cannot take this order here.'),
      [],
      settings,
    );
  if (method !== 'cod' || !customer?.prepaidOnly) return;
  throw new Declined(
    [409, 'cod_declined'],
    msg('Cash on delivery is not available for this order.'),
    offeredPaymentMethods(settings, shop.gateway !== undefined).filter((each) => each !== 'cod'),
    settings,
  );
}

/** For an order that waits, whose shopper may have been blocked, or have changed its phone or address, meanwhile. */
export async function requireCodStillOffered(
  shop: Shop,
  db: Reader,
  order: OrderRecord,
): Promise<void> {
  const settings = await readSettings(db);
  const refusal = codRefusalFor(settings, { total: 0, to: addressOf(order) });
  if (refusal) throw invalid('address.pincode', refusal);
  if (order.customerId)
    screenCustomer(shop, await getCustomer(db, order.customerId), 'cod', settings);
}

/** Only her orders from this network count with it, since anyone elsewhere can type her phone. */
async function screenOneOffs(
  tx: Tx,
  order: OrderRecord,
  holds: Hold[],
  settings: Settings,
): Promise<void> {
  const most = settings.cod.unpaidOneOffs;
  const hers = holds.filter(
    ({ phone, email, userId }) =>
      (phone !== '' && phone === order.phone) ||
      (email !== '' && mailboxOf(email) === mailboxOf(order.email)) ||
      (userId !== null && userId === order.userId),
  );
  if (sum(hers, ({ pieces }) => pieces) + piecesOf(order) <= most) return;
  const wanted = order.lines.flatMap(({ productId, stockTaken }) =>
    stockTaken > 0 ? productId : [],
  );
  const held = await productsTakenBy(
    tx,
    hers.map(({ id }) => id),
  );
  const repeats = await repeatProductIds(tx, [...wanted, ...held]);
  const isOneOff = (productId: string): boolean => !repeats.has(productId);
  if (!wanted.some(isOneOff) || [...wanted, ...held].filter(isOneOff).length <= most) return;
  throw new Declined(
    [429, 'too_many_holds'],
    msg(
      'Until you have paid, we can keep only {most} of our one-of-a-kind pieces for you. You can order the others after that, or we can book them for you.',
      { most },
    ),
    [],
    settings,
  );
}

/**
 * Bounds what one buyer and one network keep off sale without paying, and tells the seller early. Holds
 * for online payment lapse within the hour, so a network has a second allowance for them.
 */
export async function screenNetwork(
  shop: Shop,
  { tx, order, before }: OrderChange,
  method: PaymentMethod,
  settings: Settings,
): Promise<void> {
  const { ipHash } = order;
  if (!shop.config.rateLimits || !ipHash) return;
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
      msg('You have several unpaid orders. Please pay or cancel one first.'),
    );

  if (!before) await screenOneOffs(tx, order, holds, settings);

  const most = settings.cod.unpaidPieces;
  const isOnline = method === ONLINE;
  const alike = sum(holds, ({ paymentMethod, pieces }) =>
    (paymentMethod === ONLINE) === isOnline ? pieces : 0,
  );
  const isFull = alike > 0 && alike + piecesOf(order) > most;
  if (isFull || (!isOnline && network.closedUntil > tx.now))
    throw new Declined(
      [429, 'too_many_holds'],
      msg('We cannot hold more unpaid pieces just now.'),
      offeredPaymentMethods(settings, shop.gateway !== undefined).filter(
        (each) => each === ONLINE && !isOnline,
      ),
      settings,
    );

  const held = sum(holds, ({ pieces }) => pieces);
  const pieces = held + piecesOf(order);
  const passesMark = ALERT_AT.some((share) => held < share * most && pieces >= share * most);
  if (before || !passesMark || !(await noticeFlood(tx, ipHash))) return;
  const adminPath = '/admin/floods';
  await recordEvent(
    shop,
    tx,
    { type: 'network-holds-too-many', pieces, most, adminPath },
    settings,
  );
}
