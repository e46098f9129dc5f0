import { fromStoredQuantity, toRupees } from '@pallu/rules';
import { toIsoTime } from '../../platform/clock';
import { fromJson } from '../../platform/db';
import { toPublicUrl } from '../catalogue/media';
import type { Totals } from '../checkout/pricing';
import type { Address } from '../people/accounts';
import { attentionOf } from './attention';
import { fellThrough } from './delivery-transitions';
import { refundDueOf } from './payment-transitions';
import type { Charge, Order, OrderLine } from './schemas';
import type { OrderLineRow, OrderRecord, OrderRow } from './tables';

export function addressOf({ address }: OrderRow): Address | null {
  return address && fromJson(address);
}

export function orderUrl(shopUrl: string, { token }: { token: string }): string {
  return `${shopUrl}/order-confirmation?token=${token}`;
}

export function amountDueOf({ paymentStatus, total, paid }: OrderRow): number {
  return ['pending', 'submitted', 'due'].includes(paymentStatus) ? total - paid : 0;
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

function presentCharge({
  id,
  name,
  unit,
  unitPrice,
  quantity,
  amount,
  returned,
}: OrderLineRow): Charge {
  return {
    lineId: id,
    name,
    price: toRupees(unitPrice),
    quantity: fromStoredQuantity(quantity, unit),
    amount: toRupees(amount),
    returned: fromStoredQuantity(returned, unit),
  };
}

function presentLines({ lines }: OrderRecord, apiUrl: string): OrderLine[] {
  return lines.flatMap((line) => {
    const { productId, variantId, variantTitle, slug, code, unit } = line;
    if (variantId === null) return [];
    const addOns = lines
      .filter(({ parentLineId }) => parentLineId === line.id)
      .map((addOn) => ({
        ...presentCharge(addOn),
        id: addOn.addOnId ?? '',
        measurements: fromJson(addOn.measurements),
        extraDays: addOn.extraDays,
      }));
    const image = toPublicUrl(line.image, apiUrl);
    return {
      ...presentCharge(line),
      productId,
      variantId,
      variantTitle,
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
    upiReference,
    courier,
    trackingNumber,
  } = order;
  return {
    _id: order.id,
    number,
    token,
    createdAt: toIsoTime(order.createdAt),
    channel,
    name,
    email,
    phone,
    address: addressOf(order),
    products: presentLines(order, apiUrl),
    ...presentTotals(order),
    taxIncluded: order.taxMode !== 'flat',
    coupon: order.couponCode,
    status,
    paymentStatus,
    paymentMethod,
    upiReference,
    paid: toRupees(order.paid),
    refunded: toRupees(order.refunded),
    amountDue: fellThrough(order) ? 0 : toRupees(amountDueOf(order)),
    refundDue: toRupees(refundDueOf(order)),
    holdUntil: order.holdUntil === null ? null : toIsoTime(order.holdUntil),
    courier,
    trackingNumber,
    attention: attentionOf(order),
  };
}
