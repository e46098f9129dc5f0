// How release 2 worked out an order's money, frozen here so that its orders can be given the figures that they had.
import { sum } from '../../src/platform/collections';
import { prorate, scale } from '../../src/platform/arithmetic';

interface Counted {
  lineId: string;
  quantity: number;
}

export interface OldLine {
  id: string;
  parentLineId: string | null;
  quantity: number;
  returned: number;
  charges: number;
  total: number;
  credited: number;
  allowance: number;
  taxRate: number;
}

export interface OldParcel {
  id: string;
  status: string;
  lines: (Counted & { returned: number })[];
  waived: number;
  cameShort: number;
  dispatchedAt: number | null;
  deliveredAt: number | null;
}

export interface OldPayment {
  id: string;
  provider: string;
  reference: string | null;
  amount: number;
  charged: number | null;
  createdAt: number;
}

/** The figures are those of the orders table. Payments that were struck out are left out. */
export type OldOrder = Record<
  | 'subtotal'
  | 'discount'
  | 'codFee'
  | 'total'
  | 'credited'
  | 'paid'
  | 'uncharged'
  | 'refunded'
  | 'balance'
  | 'advance'
  | 'payNowRate'
  | 'payNowDiscount'
  | 'shippingAllowance'
  | 'goodwill'
  | 'refundedAhead'
  | 'upiToConfirm'
  | 'upiOverdue',
  number
> &
  Record<'id' | 'status' | 'paymentStatus' | 'taxMode', string> &
  Record<'paymentMethod' | 'upiReference' | 'address', string | null> & {
    upiGivenAt: number | null;
    lines: OldLine[];
    parcels: OldParcel[];
    amendments: {
      status: string;
      changes: { added: Counted[]; returns: (Counted & { received: number })[] };
    }[];
    payments: OldPayment[];
    refunds: {
      paymentId: string;
      gatewayId: string | null;
      amount: number;
      status: string;
      createdAt: number;
    }[];
    remittances: { shipmentId: string; paymentId: string; reference: string; amount: number }[];
    bookings: { slot: string | null; consignment: string }[];
    documents: { id: string; total: number }[];
    history: { id: string; kind: string; note: string; createdAt: number }[];
  };

function quantityIn(
  parcels: OldParcel[],
  lineId: string,
  figure: 'quantity' | 'returned' = 'quantity',
): number {
  return sum(parcels, ({ lines }) =>
    sum(lines, (line) => (line.lineId === lineId ? line[figure] : 0)),
  );
}

/** What a line's own return, refusal or named refund took off it, and the part of that for delivery. */
function ownCreditOf(order: OldOrder, line: OldLine): { amount: number; ofCharges: number } {
  if (line.quantity === 0) return { amount: 0, ofCharges: 0 };
  const piece = order.lines.find(({ id }) => id === line.parentLineId) ?? line;
  const refused = order.parcels.filter(({ waived }) => waived);
  const waived = scale(line.quantity, quantityIn(refused, piece.id), piece.quantity);
  const back =
    piece === line ? quantityIn(refused, line.id, 'returned') : Math.min(waived, line.returned);
  const expected = sum(
    order.amendments.flatMap(({ status, changes }) =>
      status === 'awaiting' ? changes.returns : [],
    ),
    (each) => (each.lineId === line.id ? each.quantity - each.received : 0),
  );
  const quantity = Math.min(line.quantity, waived + line.returned + expected - back);
  const ofCharges = scale(line.charges, waived, line.quantity);
  const amount = scale(line.total - line.charges, quantity, line.quantity) + ofCharges;
  return { amount: Math.min(Math.max(amount, line.allowance), line.total), ofCharges };
}

/** Each line's part of the refunds that were spread over the order, such that its credit stays what it is. */
export function refundSharesOf(
  order: OldOrder,
): Record<'id' | 'charges' | 'goodwill' | 'ahead', string | number>[] {
  const { lines, shippingAllowance, goodwill, refundedAhead } = order;
  const own = lines.map((line) => ownCreditOf(order, line));
  const spread = lines.map((line, at) => line.credited - (own[at]?.amount ?? 0));
  const room = lines.map((line, at) =>
    Math.min(line.total - (own[at]?.amount ?? 0), line.charges - (own[at]?.ofCharges ?? 0)),
  );
  const charges = prorate(Math.min(shippingAllowance, sum(room, Number)), room);
  const rest = spread.map((each, at) => Math.max(0, each - (charges[at] ?? 0)));
  const kind = prorate(Math.min(goodwill, sum(rest, Number)), rest);
  const ahead = rest.map((each, at) => each - (kind[at] ?? 0));
  // What fitted on no line waits on the first, as it does from now on.
  const withLeftOver = (shares: number[], whole: number, at: number): number =>
    (shares[at] ?? 0) + (at === 0 ? Math.max(0, whole - sum(shares, Number)) : 0);
  return lines.map(({ id }, at) => ({
    id,
    charges: withLeftOver(charges, shippingAllowance, at),
    goodwill: withLeftOver(kind, goodwill, at),
    ahead: withLeftOver(ahead, refundedAhead, at),
  }));
}

/** What was still asked for a line, in each parcel and then in whatever was not packed. */
function sharesOf({ parcels, lines }: OldOrder, line: OldLine): number[] {
  const id = line.parentLineId ?? line.id;
  const inParcels = parcels.map((parcel) => (parcel.waived ? 0 : quantityIn([parcel], id)));
  const kept = parcels.map((parcel, at) =>
    Math.max(0, (inParcels[at] ?? 0) - quantityIn([parcel], id, 'returned')),
  );
  const rest = Math.max(
    0,
    (lines.find((each) => each.id === id)?.quantity ?? 0) - quantityIn(parcels, id),
  );
  return prorate(line.total - line.credited, [
    ...(rest > 0 || kept.some(Boolean) ? kept : inParcels),
    rest,
  ]);
}

/** A replacement's price counted as its delivered piece's, as far as that went. */
function carryExchanges(order: OldOrder, shares: Map<OldLine, number[]>): void {
  for (const { status, changes } of order.amendments.toReversed()) {
    if (status === 'withdrawn') continue;
    const replacements = [...shares].filter(([line]) =>
      changes.added.some(({ lineId }) => lineId === (line.parentLineId ?? line.id)),
    );
    for (const [line, own] of shares) {
      const at = order.parcels.findLastIndex(
        (parcel) =>
          parcel.status === 'delivered' && quantityIn([parcel], line.parentLineId ?? line.id) > 0,
      );
      const quantity = sum(changes.returns, (each) =>
        each.lineId === line.id ? each.quantity : 0,
      );
      let left = at < 0 ? 0 : scale(line.total - line.charges, quantity, line.quantity || 1);
      for (const [, theirs] of replacements)
        for (const [index, share] of theirs.entries()) {
          const moved = Math.min(left, share);
          if (moved === 0) continue;
          theirs[index] = share - moved;
          own[at] = (own[at] ?? 0) + moved;
          left -= moved;
        }
    }
  }
}

/** Each parcel's share of what would be due if `fromDoor` had not come yet. */
export function cashByParcel(order: OldOrder, fromDoor: number): number[] {
  const shares = new Map(order.lines.map((line) => [line, sharesOf(order, line)]));
  carryExchanges(order, shares);
  const worth = [...order.parcels, undefined].map((_, at) =>
    sum([...shares.values()], (share) => share[at] ?? 0),
  );
  let covered = sum(worth, Number) - Math.max(0, order.balance + fromDoor);
  return worth.slice(0, -1).map((value) => {
    const paid = Math.min(value, covered);
    covered -= paid;
    return value - paid;
  });
}

/** What the seller was shown as the amount of a UPI reference. */
export function expectedOf(order: OldOrder): number {
  const { total, paid, balance, advance, payNowRate, payNowDiscount, paymentMethod } = order;
  const receivable = balance > 0 ? balance : Math.max(0, total - paid) || total;
  if (advance > 0 && paid === 0) return Math.min(advance, receivable);
  const isOnOffer =
    payNowRate > 0 &&
    paymentMethod === 'cod' &&
    order.credited + order.amendments.length === 0 &&
    order.parcels.every(({ status }) => status === 'packed');
  if (!isOnOffer) return receivable;
  const off =
    scale(order.subtotal - order.discount + payNowDiscount, payNowRate, 10_000) - payNowDiscount;
  const tax = order.taxMode === 'flat' ? scale(off, order.lines[0]?.taxRate ?? 0, 10_000) : 0;
  const offer = receivable - order.codFee - off - tax;
  return offer > 0 ? offer : receivable;
}
