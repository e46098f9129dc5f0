import { msg, type Words } from '@pallu/messages';
import { toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { lockProducts } from '../../modules/catalogue/products';
import type { CartItem } from '../../modules/checkout/cart';
import {
  canBePaid,
  formatPaise,
  newLine,
  readQuantity,
  requireLine,
  wordAmendment,
  type AmendmentRequest,
  type OrderChange,
  type OrderLineRow,
  type OrderRecord,
  type StaffOrder,
} from '../../modules/orders';
import { invalid } from '../../platform/errors';
import { draftLines, requireTotal } from '../checkout/price-items';
import { recordEvent } from '../messages/record-event';
import {
  changeOrderOnce,
  previewChange,
  requireRevision,
  type Target,
} from '../orders/change-order';
import { chooseRest, codRuleAgainst, decideRest } from '../orders/cod-rest';
import { confirmOrder } from '../orders/confirm-order';
import { releaseStock, takeStock } from '../orders/order-stock';
import { giveQuote } from '../orders/quote-shipping';
import { showStaffOrder } from '../orders/show-staff-order';
import { closingOutdatedLinks } from '../payments/payment-links';
import { atResellersPrices } from './resale';

/** At today's prices, but taxed in the order's own way. Their stock is not taken yet. */
async function linesToAdd(
  shop: Shop,
  { tx, order }: OrderChange,
  items: CartItem[],
): Promise<OrderLineRow[]> {
  const rules = await shop.pricingRules.read(tx);
  const settings = { ...rules.settings, tax: { ...rules.settings.tax, mode: order.taxMode } };
  const products = await lockProducts(
    tx,
    items.map(({ id }) => id),
  );
  const taxRate = order.taxMode === 'flat' ? (order.lines[0]?.taxRate ?? 0) : 0;
  const unfigured = { amount: 0, discount: 0, charges: 0, taxRate, tax: 0, total: 0 };
  const drafts = await draftLines(tx, tx.now, items, products, { ...rules, settings });
  return atResellersPrices(drafts, order).map((line) =>
    newLine(order.id, { ...line, ...unfigured, offerDiscount: 0 }),
  );
}

function paiseIfChanged(rupees: number | undefined, now?: number): number | undefined {
  return rupees === undefined || toPaise(rupees) === now ? undefined : toPaise(rupees);
}

/** `discountAdded` is in paise, off the added pieces. */
export async function amend(
  shop: Shop,
  change: OrderChange,
  request: AmendmentRequest,
  discountAdded = 0,
): Promise<Words> {
  const { tx, order } = change;
  const { add: items = [], awaitReturn = false, shipFirst = false, requestId } = request;
  requireRevision(order, request.revision);
  const remove = (request.remove ?? []).map((line) => readQuantity(order, line));
  const returns = (request.returns ?? []).map((line) => readQuantity(order, line));
  const touchesLines = items.length + remove.length + returns.length > 0;
  const discount = paiseIfChanged(request.discount, touchesLines ? undefined : order.discount);
  const shipping = paiseIfChanged(
    request.shipping,
    order.awaits === 'quote' ? undefined : order.shipping,
  );
  if (!touchesLines && discount === undefined && shipping === undefined)
    throw invalid('add', msg('Nothing has been changed.'));
  if (requestId && returns.length === 0) throw invalid('returns', msg('Choose what comes back.'));

  // All at once, so that they are locked in id order.
  const leaving = [...remove, ...returns].map(({ lineId }) => requireLine(order, lineId).productId);
  await lockProducts(tx, [...leaving, ...items.map(({ id }) => id)]);
  // What goes back on the shelf can be taken again by the same change, as a longer cut is.
  await releaseStock(
    change,
    remove.map((line) => ({ ...line, restock: true })),
    'cancellation',
  );
  if (!awaitReturn) await releaseStock(change, returns, 'return');
  const add = await linesToAdd(shop, change, items);

  const before = order.total - order.credited;
  const wasAllowed =
    order.confirmedAt !== null && order.restOnDelivery === 1 && !(await codRuleAgainst(tx, order));
  if (requestId) change.goods.answerRequest(requestId, 'accepted');
  const amendment = change.goods.amend({
    add,
    remove,
    returns,
    awaitReturn,
    shipFirst,
    discount,
    discountAdded,
    shipping,
    requestId,
  });
  await takeStock(
    change,
    await lockProducts(
      tx,
      items.map(({ id }) => id),
    ),
    add,
  );
  // It has outgrown what her rules let a courier collect, so that is hers to choose again.
  if (wasAllowed && (await codRuleAgainst(tx, order))) chooseRest(change, false);
  requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });
  const words = msg('{changes} From {before} to {total}.', {
    changes: wordAmendment(order, amendment),
    before: formatPaise(before),
    total: formatPaise(order.total - order.credited),
  });
  change.note(returns.length > 0 ? 'exchange' : 'edit', words);
  return words;
}

/** An edit or an exchange. */
export function amendOrder(
  shop: Shop,
  target: Target,
  request: AmendmentRequest,
): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'change', request }, async (change) => {
      const { tx, order } = change;
      const words = await amend(shop, change, request);
      await decideRest(change);
      if (order.awaits === 'quote' && request.shipping !== undefined) await giveQuote(shop, change);
      else if (canBePaid(order) && order.total === 0) await confirmOrder(shop, change);
      else await recordEvent(shop, tx, { type: 'order-amended', order });
      return words;
    }),
  );
}

export async function previewAmendment(
  shop: Shop,
  target: Target,
  request: AmendmentRequest,
): Promise<StaffOrder> {
  return showStaffOrder(
    shop,
    await previewChange(shop, target, (change) => amend(shop, change, request)),
  );
}

export function withdrawExchange(
  shop: Shop,
  target: Target,
  amendmentId: string,
): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(
      shop,
      target,
      { kind: 'withdrawal', request: { amendmentId } },
      async (change) => {
        const { tx, order } = change;
        const before = order.lines.map(({ quantity }) => quantity);
        if (change.goods.withdraw(amendmentId)) {
          const freed = order.lines.map(({ id, quantity }, index) => ({
            lineId: id,
            quantity: (before[index] ?? 0) - quantity,
            restock: true,
          }));
          await releaseStock(
            change,
            freed.filter(({ quantity }) => quantity > 0),
            'cancellation',
          );
          change.note('exchange-withdrawn');
          await decideRest(change);
          await recordEvent(shop, tx, { type: 'exchange-withdrawn', order });
        }
        return 'withdrawn';
      },
    ),
  );
}
