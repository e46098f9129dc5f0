import { say } from '@pallu/messages';
import { toRupees, whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import { chatText, forShopper } from '../../modules/messages';
import { hasStandingInvoice } from '../../modules/books/invoices';
import {
  amountExpected,
  amountReceivable,
  canBeWithdrawn,
  canTakeStep,
  collectedFor,
  collectOf,
  creditNotice,
  expectedOf,
  goodsOf,
  hasOtherUnsent,
  isCalledOff,
  isOnDelivery,
  isRemovable,
  isSettled,
  isUnsent,
  labelFaultOf,
  labelOf,
  mayCancel,
  noticeFor,
  orderUrl,
  parcelsThatAre,
  payableOf,
  paymentsThatAre,
  presentQuantities,
  readHistory,
  readyToPack,
  refundableOnlineOf,
  refundLimitOf,
  refundNotice,
  returnableOf,
  slipWords,
  staffMayAddress,
  unpackedOf,
  wordAmendment,
  writtenOffFor,
  type OrderRecord,
  type Parcel,
  type StaffOrder,
  type StaffStep,
} from '../../modules/orders';
import { creditOf } from '../../modules/people/customers';
import { toIsoTime } from '../../platform/clock';
import { sum } from '../../platform/collections';
import { fromJson } from '../../platform/db';
import { sayStored } from '../../platform/stored-words';
import { codRuleAgainst } from './cod-rest';
import { showOrder } from './show-order';
import { payableByCredit, returnableCredit } from './store-credit';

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
    dispatch: canSend && !order.collects && !order.waits,
    deliver: canSend || isTravelling,
    refuse: isTravelling,
    // Stitching that is still owed for can be taken off after its piece has come back.
    return: (amountReceivable(order) > 0 ? order.lines : goodsOf(order)).some(
      (line) => returnableOf(order, line) > 0,
    ),
    cancel: mayCancel(order, 'staff'),
    'record-payment': amountReceivable(order) > 0 || order.paymentStatus === 'submitted',
    'reject-payment': order.paymentStatus === 'submitted',
    refund: refundLimitOf(order) > 0,
    'change-address': staffMayAddress(order),
  };
  return (Object.keys(allowed) as StaffStep[]).filter((step) => allowed[step]);
}

type ShownParcel = StaffOrder['parcels'][number];

/** Of a parcel or, without one, of what is not yet packed. */
function presentCash(order: OrderRecord, parcel?: Parcel): Omit<ShownParcel, 'lines' | 'steps'> {
  const label = labelOf(order, parcel?.id);
  return {
    shipmentId: parcel?.id ?? null,
    slip: slipWords(order, parcel?.id),
    collect: toRupees(collectOf(order, parcel?.id)),
    label: label
      ? { collect: toRupees(label.collect), outdated: labelFaultOf(order, parcel?.id) ?? null }
      : null,
    collected: toRupees(parcel ? collectedFor(order, parcel) : 0),
    courierOwes: toRupees(parcel?.courierOwes ?? 0),
    writtenOff: toRupees(parcel ? writtenOffFor(order, parcel) : 0),
    unsure: parcel?.unsure === 1,
  };
}

function presentParcels(order: OrderRecord): StaffOrder['parcels'] {
  const moves =
    order.collects || order.waits ? (['deliver'] as const) : (['dispatch', 'deliver'] as const);
  const parcels: StaffOrder['parcels'] = order.parcels.map((parcel) => ({
    ...presentCash(order, parcel),
    lines: presentQuantities(order, parcel.lines),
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
      ...presentCash(order),
      lines: presentQuantities(order, rest),
      steps: isReady ? ['pack', ...moves] : [],
    },
  ];
}

export async function showStaffOrder(shop: Shop, order: OrderRecord): Promise<StaffOrder> {
  const { db, config } = shop;
  const [history, shown, codRefusal, hasOther] = await Promise.all([
    readHistory(db, order.id),
    showOrder(shop, order),
    payableOf(order) > 0 ? codRuleAgainst(db, order) : undefined,
    isUnsent(order) && hasOtherUnsent(db, order),
  ]);
  const { refunds, customerId } = order;
  const credit = customerId && payableByCredit(order) > 0 ? await creditOf(db, customerId) : 0;
  const held = sum(await returnableCredit(db, order), ({ amount }) => amount);
  const payments = paymentsThatAre(order, 'received');
  const shopperUrl = orderUrl(config.shopUrl, order);

  const latest = history.findLast(({ kind }) => kind !== 'note' && !kind.startsWith('payment-'));
  const refund = latest?.kind === 'refund' ? refunds.at(-1) : undefined;
  const chat = forShopper(order.locale, () => {
    const { text, details = '' } = refund?.toCredit
      ? creditNotice(order, refund.amount)
      : refund?.status === 'processed'
        ? refundNotice(order, refund.amount, refund.gatewayId !== null)
        : noticeFor(order);
    return chatText({ paragraphs: [text, details, shopperUrl] }, order.name);
  });
  return {
    ...shown,
    steps: staffSteps(order),
    can: {
      ...shown.can,
      confirm: order.awaits === 'confirmation',
      edit: !isCalledOff(order),
      exchange: goodsOf(order).some(
        (line) => returnableOf(order, line) > expectedOf(order, line.id),
      ),
      extendHold: order.status === 'pending',
      reissue: hasStandingInvoice(order) && order.erasedFrom === null,
    },
    ...(hasOther && { hasOtherUnsent: true }),
    shippingBill: order.shippingBill && fromJson(order.shippingBill),
    courierOwes: toRupees(order.courierOwes),
    restOnDelivery: isOnDelivery(order),
    codRefusal: codRefusal ?? null,
    receivable: toRupees(amountReceivable(order)),
    expected: toRupees(amountExpected(order)),
    risk: order.risk,
    refundable: toRupees(refundLimitOf(order)),
    refundableOnline: toRupees(refundableOnlineOf(order)),
    readyToPack: isUnderWay(order) ? presentQuantities(order, readyToPack(order)) : [],
    parcels: presentParcels(order),
    amendments: order.amendments.map((amendment) => ({
      _id: amendment.id,
      kind: amendment.changes.returns.length > 0 ? 'exchange' : 'edit',
      status: amendment.status,
      summary: say(wordAmendment(order, amendment)),
      difference: toRupees(amendment.difference),
      withdrawable: canBeWithdrawn(order, amendment),
      createdAt: toIsoTime(amendment.createdAt),
    })),
    payments: payments.map((payment) => ({
      _id: payment.id,
      method: payment.provider,
      reference: payment.reference,
      screenshotId: payment.screenshotId ?? undefined,
      amount: toRupees(payment.amount),
      charged: toRupees(payment.charged ?? payment.amount),
      removable: isRemovable(order, payment),
      createdAt: toIsoTime(payment.createdAt),
    })),
    ...(credit > 0 && { credit: toRupees(credit) }),
    ...(held > 0 && { refundableToCredit: toRupees(held) }),
    notReceived: order.payments.flatMap(({ status, screenshotId, amount }) =>
      screenshotId && (status === 'rejected' || status === 'removed')
        ? { screenshotId, amount: toRupees(amount) }
        : [],
    ),
    problem: sayStored(order.problem),
    shopperUrl,
    whatsappUrl: whatsappLink(order.phone, chat),
    history: history.map(({ kind, note, by, createdAt }) => ({
      kind,
      note: sayStored(note),
      by,
      at: toIsoTime(createdAt),
    })),
    refunds: refunds.map(({ id, amount, status, purpose, toCredit, createdAt }) => ({
      _id: id,
      amount: toRupees(amount),
      status,
      purpose,
      ...(toCredit === 1 && { toCredit: true }),
      createdAt: toIsoTime(createdAt),
    })),
  };
}
