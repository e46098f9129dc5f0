import { addressLines, formatMoney, nameOfLine, toRupees } from '@pallu/rules';
import type { Address } from '../../site/places';
import { requireLine, wordQuantity } from '../lines/edits';
import { amountInPerson } from '../money/pay-now';
import { cashToCome, collectOf, hasUnsureCash, mustPayFirst, payableOf } from '../parcels/cash';
import { isBack, readyToPack, unpackedOf } from '../parcels/contents';
import { isCalledOff, type LabelFault } from '../states';
import type { Amendment, Frozen, LineQuantity, OrderRecord } from '../tables';

export function formatPaise(paise: number): string {
  return formatMoney(toRupees(paise));
}

export function formatAddress(address: Address): string {
  return addressLines(address).join(', ');
}

/** Removed lines too, as history names them. */
export function wordLines(order: OrderRecord, lines: Frozen<LineQuantity[]>): string {
  const words = lines.map(({ lineId, quantity }) => {
    const line = order.lines.find(({ id }) => id === lineId) ?? requireLine(order, lineId);
    return `${nameOfLine(line)} × ${wordQuantity(line, quantity)}`;
  });
  return words.join(', ');
}

export function wordAmendment(order: OrderRecord, { changes }: Frozen<Amendment>): string {
  const { added, removed, returns } = changes;
  const parts = Object.entries({ 'Taking back': returns, Removed: removed, Added: added });
  return (
    sentences(
      parts.map(([verb, lines]) => lines.length > 0 && `${verb} ${wordLines(order, lines)}.`),
    ) || 'Changed the price.'
  );
}

/** The lines, and every figure that leads from them to the total. */
export function describeOrder(order: OrderRecord): string {
  const figures = {
    Discount: -order.discount,
    Shipping: order.shipping,
    'Cash-on-delivery fee': order.codFee,
    Tax: order.taxMode === 'flat' ? order.tax : 0,
  };
  const credit = { 'Returned or taken off': isCalledOff(order) ? 0 : -order.credited };
  const rowsOf = (named: Record<string, number>): string[] =>
    Object.entries(named).flatMap(([label, paise]) =>
      paise === 0 ? [] : `${label}: ${formatPaise(paise)}`,
    );
  const lines = order.lines
    .filter(({ quantity }) => quantity > 0)
    .map(
      (line) =>
        `${nameOfLine(line)} × ${wordQuantity(line, line.quantity)}: ${formatPaise(line.amount)}`,
    );
  return [
    ...lines,
    ...rowsOf(figures),
    `Total${order.awaits === 'quote' ? ' before shipping' : ''}: ${formatPaise(order.total)}`,
    ...rowsOf(credit),
  ].join('\n');
}

export type Sentence = string | false;

export function sentences(parts: Sentence[], between = ' '): string {
  return parts.filter(Boolean).join(between);
}

export const LABEL_FAULT_WORDS: Record<LabelFault, string> = {
  amount: 'The amount to collect changed',
  address: 'The address changed',
  contents: 'The pieces changed',
};

/** For the label of a parcel or, without one, of whatever is not yet packed. */
export function slipWords(order: OrderRecord, shipmentId?: string): string {
  if (isCalledOff(order))
    return `${order.status === 'cancelled' ? 'Cancelled' : 'Lapsed'}. Do not send`;
  if (order.awaits === 'confirmation') return 'Not confirmed. Do not send';
  if (order.status === 'pending') return 'Not paid. Do not send';
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  if (parcel && (parcel.status === 'refused' || isBack(parcel)))
    return `${parcel.status === 'refused' ? 'Refused' : 'Returned'}. Do not send`;
  if (!parcel && unpackedOf(order).length > 0 && readyToPack(order).length === 0)
    return 'Held for a return. Do not send';
  const cash = collectOf(order, shipmentId);
  const hasLeft = parcel !== undefined && parcel.status !== 'packed';
  if (hasUnsureCash(order) && !hasLeft) return 'Check COD amount. Do not send';
  if (parcel?.unsure) return 'Check COD amount';
  if (mustPayFirst(order) && !hasLeft) return 'Not paid in full. Do not send';
  if (order.collects && !hasLeft && amountInPerson(order, shipmentId) < cash)
    return `Check her UPI payment first. Collect ${formatPaise(amountInPerson(order, shipmentId))}`;
  if (cash > 0 && order.collects) return `To be paid on collection: ${formatPaise(cash)}`;
  if (cash > 0) return `Cash on delivery: collect ${formatPaise(cash)}`;
  return hasLeft && payableOf(order) > cashToCome(order)
    ? 'Collect nothing'
    : 'Paid. Collect nothing';
}
