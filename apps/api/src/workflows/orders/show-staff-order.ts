import { toRupees, whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import { hasStandingInvoice } from '../../modules/books/invoices';
import {
  amountExpected,
  amountReceivable,
  canBeWithdrawn,
  canTakeStep,
  expectedOf,
  goodsOf,
  isCalledOff,
  isSettled,
  mayCancel,
  noticeFor,
  orderUrl,
  parcelsThatAre,
  presentQuantities,
  readHistory,
  readyToPack,
  refundableOf,
  refundNotice,
  returnableOf,
  slipWords,
  staffMayAddress,
  unpackedOf,
  wordAmendment,
  type OrderRecord,
  type StaffOrder,
  type StaffStep,
} from '../../modules/orders';
import { isRemovable, leftOf, paymentsOf, refundsOf } from '../../modules/payments';
import { toIsoTime } from '../../platform/clock';
import { sum } from '../../platform/collections';
import { fromJson } from '../../platform/db';
import { PHOTO_EVENT } from './return-requests';
import { showOrder } from './show-order';

function isUnderWay(order: OrderRecord): boolean {
  return order.confirmedAt !== null && !isCalledOff(order);
}

/** The ways forward. Corrections are offered parcel by parcel. */
function staffSteps(order: OrderRecord): StaffStep[] {
  const canPack = isUnderWay(order) && readyToPack(order).length > 0;
  const canSend = canPack || parcelsThatAre(order, 'packed').length > 0;
  const isTravelling = parcelsThatAre(order, 'in-transit').length > 0;
  const allowed: Record<StaffStep, boolean> = {
    'confirm-cod': order.awaits !== null && order.awaits !== 'quote',
    'quote-shipping': order.awaits === 'quote',
    pack: canPack,
    dispatch: canSend && !order.collects,
    deliver: canSend || isTravelling,
    refuse: isTravelling,
    // Stitching that is still owed for can be taken off after its piece has come back.
    return: (amountReceivable(order) > 0 ? order.lines : goodsOf(order)).some(
      (line) => returnableOf(order, line) > 0,
    ),
    cancel: mayCancel(order, 'staff'),
    'record-payment': amountReceivable(order) > 0,
    'reject-payment': order.paymentStatus === 'submitted',
    refund: refundableOf(order) > 0,
    'change-address': staffMayAddress(order),
  };
  return (Object.keys(allowed) as StaffStep[]).filter((step) => allowed[step]);
}

function presentParcels(order: OrderRecord): StaffOrder['parcels'] {
  const moves = order.collects ? (['deliver'] as const) : (['dispatch', 'deliver'] as const);
  const parcels: StaffOrder['parcels'] = order.shipments.map((parcel) => ({
    shipmentId: parcel.id,
    lines: presentQuantities(order, parcel.lines),
    slip: slipWords(order, parcel.id),
    steps: [
      ...[...moves, 'refuse' as const].filter((step) => canTakeStep(order, parcel, step)),
      ...(isSettled(order, parcel) ? [] : ['undo' as const]),
    ],
  }));
  const rest = unpackedOf(order);
  if (rest.length === 0) return parcels;
  const isReady = isUnderWay(order) && readyToPack(order).length > 0;
  return [
    ...parcels,
    {
      shipmentId: null,
      lines: presentQuantities(order, rest),
      slip: slipWords(order),
      steps: isReady ? ['pack', ...moves] : [],
    },
  ];
}

export async function showStaffOrder(shop: Shop, order: OrderRecord): Promise<StaffOrder> {
  const { db, config } = shop;
  const [events, payments, refunds, shown] = await Promise.all([
    readHistory(db, order.id),
    paymentsOf(db, order.id),
    refundsOf(db, order.id),
    showOrder(shop, order),
  ]);
  const history = events.filter(({ kind }) => kind !== PHOTO_EVENT);
  const refundsOnline = payments.some(({ method }) => method === 'razorpay');
  const shopperUrl = orderUrl(config.shopUrl, order);

  const latest = history.findLast(({ kind }) => kind !== 'note' && !kind.startsWith('payment-'));
  const refund = latest?.kind === 'refund' ? refunds.at(-1) : undefined;
  const { text, details } =
    refund?.status === 'processed'
      ? refundNotice(order, refund.amount, refund.gatewayId !== null)
      : noticeFor(order);
  const greeting = order.name ? `Hello ${order.name},` : 'Hello,';
  return {
    ...shown,
    steps: staffSteps(order),
    can: {
      ...shown.can,
      edit: !isCalledOff(order),
      exchange: goodsOf(order).some(
        (line) => returnableOf(order, line) > expectedOf(order, line.id),
      ),
      extendHold: order.status === 'pending',
      reissue: hasStandingInvoice(order),
    },
    shippingBill: order.shippingBill && fromJson(order.shippingBill),
    receivable: toRupees(amountReceivable(order)),
    expected: toRupees(amountExpected(order)),
    risk: order.risk,
    refundable: toRupees(refundableOf(order)),
    refundableOnline: toRupees(
      sum(payments, (payment) => (payment.method === 'razorpay' ? leftOf(payment, refunds) : 0)),
    ),
    readyToPack: isUnderWay(order) ? presentQuantities(order, readyToPack(order)) : [],
    parcels: presentParcels(order),
    amendments: order.amendments.map((amendment) => ({
      _id: amendment.id,
      kind: amendment.changes.returns.length > 0 ? 'exchange' : 'edit',
      status: amendment.status,
      summary: wordAmendment(order, amendment),
      difference: toRupees(amendment.difference),
      withdrawable: canBeWithdrawn(order, amendment),
      createdAt: toIsoTime(amendment.createdAt),
    })),
    payments: payments.toReversed().map((payment) => ({
      _id: payment.id,
      method: payment.method,
      reference: payment.reference,
      amount: toRupees(payment.amount),
      charged: toRupees(payment.charged ?? payment.amount),
      removable: isRemovable(payment, refunds),
      createdAt: toIsoTime(payment.createdAt),
    })),
    problem: order.problem,
    shopperUrl,
    whatsappUrl: whatsappLink(
      order.phone,
      [greeting, text, details, shopperUrl].filter(Boolean).join('\n\n'),
    ),
    history: history.map(({ kind, note, by, createdAt }) => ({
      kind,
      note,
      by,
      at: toIsoTime(createdAt),
    })),
    refunds: refunds.map(({ id, amount, status, purpose, createdAt }) => ({
      _id: id,
      amount: toRupees(amount),
      status,
      purpose,
      createdAt: toIsoTime(createdAt),
    })),
    refundsOnline,
  };
}
