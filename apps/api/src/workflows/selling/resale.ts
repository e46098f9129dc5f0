import { msg } from '@pallu/messages';
import { askFor, HOUR, toHundredths, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import { promotionPrice } from '../../modules/catalogue/promotions';
import {
  addressOf,
  amountDueOf,
  creditHeldOf,
  formatPaise,
  isResale,
  isUnsent,
  marginKeptOf,
  requireResaleAddress,
  type ChatOrder,
  type ChatQuote,
  type DraftLine,
  type OrderChange,
  type Resale,
} from '../../modules/orders';
import {
  businessOf,
  contactOf,
  getCustomer,
  requireReseller,
} from '../../modules/people/customers';
import { codRefusalFor, paymentMethodsFor, readSettings } from '../../modules/site/settings';
import { toIsoTime } from '../../platform/clock';
import type { Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { screenCustomer } from '../checkout/screen-order';
import { recordEvent } from '../messages/record-event';
import { chooseRest } from '../orders/cod-rest';
import { creditAtDoor } from '../orders/store-credit';
import { requireMethod } from '../payments/pay-order';

/** The request as the reseller's own sale. The name and phone that it gave go no further than `resale`. */
export async function readResale<
  Request extends ChatQuote & Pick<ChatOrder, 'userName' | 'holdUntil'>,
>({ clock }: Shop, db: Reader, asked: Request): Promise<{ request: Request; resale?: Resale }> {
  const { resellerId, collectAmount, userName = '', userPhone = '' } = asked;
  if (!resellerId) {
    if (collectAmount) throw invalid('collectAmount', msg("This is only for a reseller's order."));
    return { request: asked };
  }
  const customer = await getCustomer(db, resellerId);
  const { name: sender, percentOff } = requireReseller(customer);
  const { name, phone, email } = contactOf(customer);
  const { upiHoldHours } = (await readSettings(db)).payments;
  return {
    request: {
      ...asked,
      ...(!asked.gstin && businessOf(customer)),
      ...{ userName: name || sender, userPhone: phone, userEmail: email },
      paidBy: asked.paidBy ?? (collectAmount ? 'cod' : undefined),
      holdUntil: asked.holdUntil ?? toIsoTime(clock.now() + upiHoldHours * HOUR),
    },
    resale: {
      sender,
      recipientName: userName,
      recipientPhone: userPhone,
      resellerDiscount: toHundredths(percentOff),
    },
  };
}

/** Her discount is in the prices, so no paper shows the retail ones. It takes the place of offers by quantity. */
export function atResellersPrices(lines: DraftLine[], resale?: Resale): DraftLine[] {
  if (!resale?.sender) return lines;
  return lines.map((line) => ({
    ...line,
    offers: null,
    unitPrice: promotionPrice(line.unitPrice, line.addOnId ? 0 : resale.resellerDiscount),
  }));
}

function collectFor(change: OrderChange, amount: number, owed: number): void {
  if (amount > 0 && creditHeldOf(change.order).length > 0) throw creditAtDoor();
  if (amount < owed)
    throw invalid(
      'collectAmount',
      msg('The amount to collect must be at least {owed}.', { owed: formatPaise(owed) }),
    );
  change.goods.setMargin(amount - owed);
}

/** For a new order. One from her own link is held to checkout's rules for her, and for cash on delivery. */
export async function beginResale(
  shop: Shop,
  change: OrderChange,
  { paidBy, collectAmount, advance, handedOver }: ChatOrder,
): Promise<void> {
  const { tx, order, actorId } = change;
  const to = addressOf(order);
  requireResaleAddress(handedOver ? null : to);
  if (!order.recipientName) throw invalid('userName', askFor('name'));
  if (!order.recipientPhone) throw invalid('userPhone', askFor('phone'));
  if (advance !== undefined) throw invalid('advance', msg("A reseller's order has no advance."));
  const owed = paidBy === 'cod' ? amountDueOf(order) : 0;
  collectFor(change, collectAmount === undefined ? owed : toPaise(collectAmount), owed);
  if (actorId || paidBy !== 'cod' || !order.customerId) return;
  const [settings, total] = [
    await readSettings(tx),
    order.total + marginKeptOf(order) - order.codFee,
  ];
  screenCustomer(shop, await getCustomer(tx, order.customerId), 'cod', settings);
  const methods = paymentMethodsFor(settings, shop.gateway !== undefined, total, to);
  requireMethod('cod', methods, settings, codRefusalFor(settings, { total, to }));
}

/** Nought has the reseller pay first. */
export async function setCollectAmount(
  shop: Shop,
  change: OrderChange,
  rupees: number,
): Promise<void> {
  const { tx, order } = change;
  const amount = toPaise(rupees);
  if (!isResale(order)) throw invalid('collectAmount', msg("This is only for a reseller's order."));
  if (!isUnsent(order) || order.confirmedAt === null)
    throw conflict(
      'wrong_state',
      msg('The amount to collect can change only on a confirmed order that has not left.'),
    );
  if (amountDueOf(order) > 0) chooseRest(change, amount > 0);
  collectFor(change, amount, amount > 0 ? amountDueOf(order) : 0);
  change.note('cod', msg('The COD amount is {amount}', { amount: formatPaise(amount) }));
  await recordEvent(shop, tx, { type: 'order-amended', order });
}
