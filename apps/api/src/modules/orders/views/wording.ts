import { msg, t, together, type Words } from '@pallu/messages';
import { addressLines, formatMoney, nameOfLine, toRupees } from '@pallu/rules';
import type { Address } from '../../site/places';
import { requireLine, wordQuantity } from '../lines/edits';
import { mergedNumbersOf } from '../merging';
import { amountInPerson } from '../money/pay-now';
import { cashToCome, collectOf, hasUnsureCash, mustPayFirst, payableOf } from '../parcels/cash';
import { isBack, readyToPack, unpackedOf } from '../parcels/contents';
import { isCalledOff } from '../states';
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

export function wordAmendment(order: OrderRecord, { changes }: Frozen<Amendment>): Words {
  const { added, removed, returns } = changes;
  return (
    together([
      returns.length > 0 && msg('Taking back {pieces}.', { pieces: wordLines(order, returns) }),
      removed.length > 0 && msg('Removed {pieces}.', { pieces: wordLines(order, removed) }),
      added.length > 0 && msg('Added {pieces}.', { pieces: wordLines(order, added) }),
    ]) || msg('Changed the price.')
  );
}

/** The lines, and every figure that leads from them to the total. */
export function describeOrder(order: OrderRecord): string {
  const figures = {
    [t('Discount')]: -order.discount,
    [t('Shipping')]: order.shipping,
    [t('Cash-on-delivery fee')]: order.codFee,
    [t('Tax')]: order.taxMode === 'flat' ? order.tax : 0,
  };
  const credit = { [t('Returned or taken off')]: isCalledOff(order) ? 0 : -order.credited };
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
    ...mergedNumbersOf(order).map((number) =>
      t('Order {number} is now part of this order.', { number }),
    ),
    ...lines,
    ...rowsOf(figures),
    `${order.awaits === 'quote' ? t('Total before shipping') : t('Total')}: ${formatPaise(order.total)}`,
    ...rowsOf(credit),
  ].join('\n');
}

/** Whether it is read on the order's own page. */
export type Page = 'this' | 'other';

export type Sentence = string | false;

export function sentences(parts: Sentence[], between = ' '): string {
  return parts.filter(Boolean).join(between);
}

/** For the label of a parcel or, without one, of whatever is not yet packed. */
export function slipWords(order: OrderRecord, shipmentId?: string): string {
  if (order.mergedInto) return t('Merged into another order. Do not send');
  if (order.waits) return t('Waiting for her next order. Do not send');
  if (isCalledOff(order))
    return order.status === 'cancelled' ? t('Cancelled. Do not send') : t('Expired. Do not send');
  if (order.awaits === 'confirmation') return t('Not confirmed. Do not send');
  if (order.status === 'pending') return t('Not paid. Do not send');
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  if (parcel && (parcel.status === 'refused' || isBack(parcel)))
    return parcel.status === 'refused' ? t('Refused. Do not send') : t('Returned. Do not send');
  if (!parcel && unpackedOf(order).length > 0 && readyToPack(order).length === 0)
    return t('Held for a return. Do not send');
  const cash = collectOf(order, shipmentId);
  const hasLeft = parcel !== undefined && parcel.status !== 'packed';
  if (hasUnsureCash(order) && !hasLeft) return t('Check COD amount. Do not send');
  if (parcel?.unsure) return t('Check COD amount');
  if (mustPayFirst(order) && !hasLeft) return t('Not paid in full. Do not send');
  if (order.collects && !hasLeft && amountInPerson(order, shipmentId) < cash)
    return t('Check her UPI payment first. Collect {amount}', {
      amount: formatPaise(amountInPerson(order, shipmentId)),
    });
  if (cash > 0 && order.collects)
    return t('To be paid on collection: {amount}', { amount: formatPaise(cash) });
  if (cash > 0) return t('Cash on delivery: collect {amount}', { amount: formatPaise(cash) });
  return hasLeft && payableOf(order) > cashToCome(order)
    ? t('Collect nothing')
    : t('Paid. Collect nothing');
}
