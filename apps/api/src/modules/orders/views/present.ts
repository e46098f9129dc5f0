import { ENGLISH } from '@pallu/messages';
import { fromStoredQuantity, toRupees } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { fromJson } from '../../../platform/db';
import type { Totals } from '../../checkout/pricing';
import { toPublicUrl } from '../../site/media';
import { attentionOf } from '../attention';
import { addressOf, isResale, recipientOf } from '../destination';
import { marginKeptOf, marginToComeOf } from '../lines/margin';
import { mergedNumbersOf } from '../merging';
import { amountDueOf, balanceOf, refundDueOf } from '../money/balance';
import { upiReferenceOf } from '../money/payments';
import { collectOf, doorCashToCome, hasUnsureCash } from '../parcels/cash';
import { expectedOf, notLeftOf, returnableOf, trackingUrlOf } from '../parcels/contents';
import type { Charge, Order, OrderLine, OrderParcel } from '../schemas/answers';
import type { Frozen, LineQuantity, OrderLineRow, OrderRecord } from '../tables';

export function shopUrlIn(shopUrl: string, locale: string): string {
  return locale ? `${shopUrl}/${locale}` : shopUrl;
}

export function orderUrl(
  shopUrl: string,
  { token, locale }: { token: string; locale: string },
): string {
  return `${shopUrlIn(shopUrl, locale)}/order-confirmation?token=${token}`;
}

export function presentTotals({
  subtotal,
  discount,
  shipping,
  codFee,
  tax,
  total,
}: Totals): Totals {
  return {
    subtotal: toRupees(subtotal),
    discount: toRupees(discount),
    shipping: toRupees(shipping),
    codFee: toRupees(codFee),
    tax: toRupees(tax),
    total: toRupees(total),
  };
}

function presentCharge(order: OrderRecord, line: OrderLineRow): Charge {
  const { id, name, unit } = line;
  return {
    lineId: id,
    name,
    price: toRupees(line.unitPrice),
    quantity: fromStoredQuantity(line.quantity, unit),
    amount: toRupees(line.amount),
    returned: fromStoredQuantity(line.returned, unit),
    unsent: fromStoredQuantity(notLeftOf(order, line), unit),
    returnable: fromStoredQuantity(returnableOf(order, line), unit),
    expected: fromStoredQuantity(expectedOf(order, id), unit),
  };
}

export function presentQuantities(
  order: OrderRecord,
  lines: Frozen<LineQuantity[]>,
): LineQuantity[] {
  return lines.map(({ lineId, quantity }) => ({
    lineId,
    quantity: fromStoredQuantity(
      quantity,
      order.lines.find(({ id }) => id === lineId)?.unit ?? 'piece',
    ),
  }));
}

function presentTime(time: number | null): string | null {
  return time === null ? null : toIsoTime(time);
}

function presentParcels(order: OrderRecord): OrderParcel[] {
  return order.parcels.map((parcel) => ({
    _id: parcel.id,
    status: parcel.status,
    lines: presentQuantities(order, parcel.lines),
    courier: parcel.courier,
    trackingNumber: parcel.trackingNumber,
    trackingUrl: trackingUrlOf(parcel),
    // A guess is for the seller to check, and nobody else sees it.
    collect: hasUnsureCash(order) ? 0 : toRupees(collectOf(order, parcel.id)),
    dispatchedAt: presentTime(parcel.dispatchedAt),
    deliveredAt: presentTime(parcel.deliveredAt),
  }));
}

function presentLines(order: OrderRecord, apiUrl: string): OrderLine[] {
  const lines = order.lines.filter(({ quantity }) => quantity > 0);
  return lines.flatMap((line) => {
    const { productId, variantId, variantTitle, slug, code, unit } = line;
    if (variantId === null) return [];
    const addOns = lines
      .filter(({ parentLineId }) => parentLineId === line.id)
      .map((addOn) => ({
        ...presentCharge(order, addOn),
        id: addOn.addOnId ?? '',
        measurements: fromJson(addOn.measurements),
        extraDays: addOn.extraDays,
      }));
    const image = toPublicUrl(line.image, apiUrl);
    return {
      ...presentCharge(order, line),
      productId,
      variantId,
      variantTitle,
      sku: line.sku || undefined,
      slug,
      code,
      image,
      unit,
      addOns,
    };
  });
}

export function presentOrder(order: OrderRecord, apiUrl: string): Order {
  const {
    number,
    token,
    channel,
    name,
    email,
    phone,
    status,
    paymentStatus,
    paymentMethod,
    courier,
    trackingNumber,
  } = order;
  const mergedNumbers = mergedNumbersOf(order);
  return {
    _id: order.id,
    number,
    token,
    createdAt: toIsoTime(order.createdAt),
    channel,
    name,
    email,
    phone,
    customerId: order.customerId,
    address: addressOf(order),
    ...(isResale(order) && {
      resale: {
        sender: order.sender,
        ...recipientOf(order),
        collectAmount: toRupees(doorCashToCome(order)),
        margin: toRupees(marginKeptOf(order)),
        marginToCome: toRupees(marginToComeOf(order)),
      },
    }),
    collect: order.collects === 1,
    deliveryNote: order.deliveryNote,
    gstin: order.gstin,
    businessName: order.businessName,
    billingAddress: order.billingAddress,
    locale: order.locale || ENGLISH,
    shopperNote: order.shopperNote,
    giftMessage: order.giftMessage,
    products: presentLines(order, apiUrl),
    ...presentTotals(order),
    taxIncluded: order.taxMode !== 'flat',
    coupon: order.couponCode,
    status,
    paymentStatus,
    paymentMethod,
    upiReference: upiReferenceOf(order),
    awaits: order.awaits,
    paid: toRupees(order.paid),
    refunded: toRupees(order.refunded),
    credited: toRupees(order.credited),
    balance: toRupees(balanceOf(order)),
    amountDue: toRupees(amountDueOf(order)),
    refundDue: toRupees(refundDueOf(order)),
    holdUntil: presentTime(order.holdUntil),
    courier,
    trackingNumber,
    shipments: presentParcels(order),
    revision: order.revision,
    attention: attentionOf(order),
    ...(order.mergedInto && { mergedInto: order.mergedInto }),
    ...(mergedNumbers.length > 0 && { mergedNumbers }),
    ...(order.waits === 1 && { waits: true }),
  };
}
