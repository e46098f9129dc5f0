import { toRupees, whatsappLink } from '@pallu/rules';
import type { Shop } from '../../context';
import { couldHaveDocuments, documentsOf } from '../../modules/books/invoices';
import {
  allowedSteps,
  amountReceivable,
  awaitsUpiReference,
  canBePaid,
  noticeFor,
  ORDER_STATUSES,
  orderUrl,
  presentOrder,
  readHistory,
  refundNotice,
  shopperMayAddress,
  staffMayAddress,
  type OrderDetail,
  type OrderRecord,
  type StaffOrder,
  type StaffStep,
} from '../../modules/orders';
import { paymentsOf, refundsOf, upiRequest } from '../../modules/payments';
import { reviewedProductIds } from '../../modules/people/reviews';
import { paymentMethodsFor, readSettings } from '../../modules/site/settings';
import { toIsoTime } from '../../platform/clock';
import { unique } from '../../platform/collections';

async function reviewable({ db }: Shop, order: OrderRecord): Promise<string[]> {
  if (order.status !== 'delivered') return [];
  const reviewed = await reviewedProductIds(db, order.id);
  return unique(order.lines.map(({ productId }) => productId)).filter(
    (id) => !reviewed.includes(id),
  );
}

/** The order as its shopper sees it, with what can be done next. */
export async function showOrder(shop: Shop, order: OrderRecord): Promise<OrderDetail> {
  const { db, config } = shop;
  const [history, documents, settings] = await Promise.all([
    readHistory(db, order.id),
    couldHaveDocuments(order) ? documentsOf(db, order.id) : [],
    canBePaid(order) ? readSettings(db) : undefined,
  ]);
  const payee =
    settings && order.paymentMethod === 'upi' && settings.payments.upiAddress
      ? { address: settings.payments.upiAddress, payee: settings.legal.name || settings.shop.name }
      : undefined;
  return {
    ...presentOrder(order, config.apiUrl),
    can: {
      pay: canBePaid(order),
      giveUpiReference: awaitsUpiReference(order),
      setAddress: shopperMayAddress(order),
      cancel: allowedSteps(order.status, 'shopper').includes('cancel'),
    },
    paymentMethods: settings
      ? paymentMethodsFor(settings, shop.gateway !== undefined, order.total)
      : [],
    upi: payee ? await upiRequest(payee, order.number, order.total) : null,
    timeline: history.flatMap(({ kind, createdAt }) => {
      const status = ORDER_STATUSES.find((each) => each === kind);
      return status ? { status, at: toIsoTime(createdAt) } : [];
    }),
    documents: documents.map(({ id, kind, number, total, issuedAt }) => ({
      _id: id,
      kind,
      number,
      total: toRupees(total),
      issuedAt: toIsoTime(issuedAt),
    })),
    reviewable: await reviewable(shop, order),
  };
}

function staffSteps(order: OrderRecord): StaffStep[] {
  const moneySteps: [StaffStep, boolean][] = [
    ['record-payment', amountReceivable(order) > 0],
    ['reject-payment', order.paymentStatus === 'submitted'],
    ['refund', order.paid > order.refunded],
    ['change-address', staffMayAddress(order)],
  ];
  const deliverySteps = allowedSteps(order.status, 'staff') as StaffStep[];
  return [...deliverySteps, ...moneySteps.filter(([, allowed]) => allowed).map(([step]) => step)];
}

export async function showStaffOrder(shop: Shop, order: OrderRecord): Promise<StaffOrder> {
  const { db, config } = shop;
  const [history, payments, refunds] = await Promise.all([
    readHistory(db, order.id),
    paymentsOf(db, order.id),
    refundsOf(db, order.id),
  ]);
  const refundsOnline = payments.some(({ method }) => method === 'razorpay');
  const shopperUrl = orderUrl(config.shopUrl, order);

  const latest = history.findLast(({ kind }) => kind !== 'note' && !kind.startsWith('payment-'));
  const refund = latest?.kind === 'refund' ? refunds.at(-1) : undefined;
  const { text, details } = refund
    ? refundNotice(order, refund.amount, refundsOnline)
    : noticeFor(order);
  const greeting = order.name ? `Hello ${order.name},` : 'Hello,';
  return {
    ...(await showOrder(shop, order)),
    steps: staffSteps(order),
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
    refunds: refunds.map(({ id, amount, status, createdAt }) => ({
      _id: id,
      amount: toRupees(amount),
      status,
      createdAt: toIsoTime(createdAt),
    })),
    refundsOnline,
  };
}
