import { expect, test } from 'vitest';
import { toJson } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';
import { IN_TELANGANA } from '../../../testing/orders';
import { priceCart } from '../../checkout/pricing';
import {
  awaitsUpiReference,
  canBePaid,
  canPayBalance,
  receivableFromShopper,
  shopperMayAddress,
} from '../abilities';
import { OrderChange } from '../change';
import { draftOrder, newLine } from '../draft';
import { amountDueOf, refundableOf, refundDueOf } from '../money/balance';
import { carriedOf, collectOf, mustPayFirst } from '../parcels/cash';
import { goodsOf, readyToPack, unpackedOf } from '../parcels/contents';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '../states';
import { noticeFor } from './notices';
import { describeSituation } from './situation';
import { formatPaise, slipWords } from './wording';

const NOW = Date.parse('2026-11-01T10:00:00+05:30');

function priced(...prices) {
  const lines = prices.map((unitPrice) => ({
    ...{
      id: `line-${unitPrice}`,
      parentLineId: null,
      productId: `${unitPrice}`,
      variantId: 'only',
      addOnId: null,
    },
    ...{
      name: 'Saree',
      variantTitle: '',
      measurements: toJson({}),
      unit: 'piece',
      quantity: 1,
      unitPrice,
      gstRule: null,
    },
  }));
  return priceCart(lines, {
    discount: 0,
    codFee: 0,
    shippingFee: 0,
    freeShippingAbove: null,
    tax: { mode: 'none' },
  });
}

function placed(channel, paymentMethod, address?) {
  const settings = {
    languages: ['en'],
    tax: { mode: 'none' },
    legal: { state: '' },
    payments: { codFee: 0 },
  };
  return {
    ...draftOrder(NOW, priced(2450_00, 1490_00), { address }, settings, { channel, paymentMethod }),
    number: 1042,
    holdUntil: NOW,
  };
}

const firstOf = (lines) =>
  lines.slice(0, 1).map(({ id, lineId = id }) => ({ lineId, quantity: 1 }));
const withShopper = ({ parcels }) =>
  firstOf(
    parcels.flatMap(({ status, lines }) =>
      status === 'delivered' ? lines.filter(({ returned }) => !returned) : [],
    ),
  );
const NO_CHANGE = { add: [], remove: [], returns: [], awaitReturn: false, shipFirst: false };
const third = (order) => [newLine(order.id, priced(2000_00).lines[0])];

const REFERENCE = '400000000001';
const hasClaim = ({ paymentStatus }) => paymentStatus === 'submitted';

function receive(change, share) {
  const amount = Math.ceil(receivableFromShopper(change.order) * share);
  if (amount === 0) return;
  change.money.receive({ provider: 'upi', reference: REFERENCE, amount });
  if (change.order.status === 'pending') change.confirm();
}

const refund = (change, amount, purpose?) =>
  change.money.refund([{ provider: 'razorpay', amount, status: 'pending' }], { purpose });

const MOVES = [
  (change, order) => order.paymentMethod === 'cod' && change.confirm(),
  (change) => receive(change, 1),
  (change, order) =>
    order.status === 'delivered' && change.parcels.stateCash(order.parcels[0].id, 1),
  (change, order) => order.paid === 0 && receive(change, 0.25),
  (change, order) =>
    order.confirmedAt && order.restOnDelivery === null && change.money.takeRestOnDelivery(true),
  (change, order) => order.payments[0] && change.money.remove(order.payments[0].id),
  (change, order) =>
    awaitsUpiReference(order) &&
    !hasClaim(order) &&
    change.money.claim({ reference: REFERENCE, amount: order.total, screenshotId: null }),
  (change) => change.money.answerClaim(REFERENCE, { status: 'rejected' }),
  (change) => change.callOff('cancelled', 'staff'),
  (change) => change.callOff('expired', 'shop'),
  ...['pack', 'dispatch', 'deliver', 'refuse'].map(
    (step) => (change, order) =>
      (order.address ?? step === 'pack') && change.parcels.ship(step, {}),
  ),
  (change, order) =>
    order.address &&
    order.parcels.length === 0 &&
    change.parcels.ship('dispatch', { lines: firstOf(unpackedOf(order)) }),
  (change) => change.parcels.undoStep(),
  ...[0, 1].map(
    (index) => (change, order) =>
      change.goods.takeBack({ lineId: order.lines[index].id, quantity: 1 }),
  ),
  (change, order) =>
    order.amendments.length === 0 && change.goods.amend({ ...NO_CHANGE, add: third(order) }),
  (change, order) =>
    order.amendments.length === 0 &&
    change.goods.amend({ ...NO_CHANGE, remove: firstOf(goodsOf(order)) }),
  (change, order) =>
    order.amendments.length === 0 &&
    withShopper(order).length > 0 &&
    change.goods.amend({
      ...NO_CHANGE,
      add: third(order),
      returns: withShopper(order),
      awaitReturn: true,
    }),
  (change, order) => refundDueOf(order) > 0 && refund(change, refundDueOf(order)),
  (change, order) =>
    order.refunded === 0 && refundableOf(order) >= 100_00 && refund(change, 100_00, 'goodwill'),
  ...['processed', 'failed'].map(
    (status) => (change, order) =>
      order.refunds.map(({ id }) => change.money.updateRefund(id, { status })),
  ),
  (change, order) =>
    order.returnRequests.length === 0 &&
    withShopper(order).length > 0 &&
    change.goods.requestReturn({
      kind: 'return',
      lines: withShopper(order),
      reason: 'Pale',
      photos: [],
    }),
  (change, order) =>
    order.returnRequests[0] && change.goods.answerRequest(order.returnRequests[0].id, 'accepted'),
];

/** Two orders are in one state if they differ only in amounts, and in how many parcels are alike. */
function stateOf(order) {
  const {
    status,
    paymentStatus,
    paymentMethod,
    channel,
    address,
    paid,
    balance,
    refunded,
    refunding,
  } = order;
  const terms = order.confirmedAt === null ? [paymentMethod, channel] : paymentMethod === 'cod';
  const kinds = (parts) => [...new Set(parts.map((part) => part.status))].sort();
  const signs = [paid, balance, refunded - refunding, refunding].map(Math.sign);
  const awaitsReturn = order.amendments.some((each) => each.status === 'awaiting');
  const request = order.returnRequests.find((each) =>
    ['requested', 'accepted'].includes(each.status),
  )?.status;
  return JSON.stringify([
    status,
    paymentStatus,
    terms,
    !address,
    signs,
    kinds(order.parcels),
    [carriedOf(order) > 0, mustPayFirst(order)],
    awaitsReturn,
    request,
  ]);
}

function reachableOrders() {
  const starts = [
    ...['cod', 'upi', 'razorpay'].map((method) => placed('web', method, IN_TELANGANA)),
    placed('chat', null),
  ];
  const found = new Map(starts.map((order) => [stateOf(order), order]));
  for (const order of found.values()) {
    for (const move of MOVES) {
      const change = new OrderChange({ now: NOW }, order, {});
      try {
        move(change, order);
      } catch (error) {
        if (error instanceof ShopError) continue;
        throw error;
      }
      if (!found.has(stateOf(change.order))) found.set(stateOf(change.order), change.order);
    }
  }
  return [...found.values()];
}

const has = (order, status) => order.parcels.some((parcel) => parcel.status === status);
const isOff = ({ status }) => status === 'cancelled' || status === 'expired';

/** What may be said, and only when. */
const CLAIMS = [
  [/We will confirm your order/, (order) => order.status === 'pending' && hasClaim(order)],
  [/is confirmed/, (order) => order.status === 'processing'],
  [/booked (this )?for you/, canBePaid],
  [/Please .*pay on the order page/, canBePaid],
  [/Please pay the remaining/, canPayBalance],
  [
    /ready to pay on delivery/,
    (order) =>
      amountDueOf(order) + carriedOf(order) > 0 && !isOff(order) && order.status !== 'returned',
  ],
  [/give (us )?your address/, (order) => !order.address && shopperMayAddress(order)],
  [/give us the UPI reference/, awaitsUpiReference],
  [/order 1042 is on its way/i, (order) => has(order, 'in-transit')],
  [
    /has been delivered/,
    (order) => has(order, 'delivered') && !has(order, 'in-transit') && !has(order, 'packed'),
  ],
  [/could not be delivered/, (order) => has(order, 'refused')],
  [/is cancelled|was cancelled/, (order) => order.status === 'cancelled'],
  [/\d refunded/, (order) => order.refunded > order.refunding],
  [/\d paid/, (order) => order.paid > 0],
  [/We will refund ₹/, (order) => refundDueOf(order) > 0],
  [/more than you owe/, (order) => carriedOf(order) > amountDueOf(order)],
  [/Nothing was charged/, (order) => order.paid === 0 && amountDueOf(order) === 0],
  [/Please send back/, (order) => has(order, 'delivered')],
];

/** What must be said, whenever it is so. */
const DUTIES = [
  (order) => refundDueOf(order) > 0 && `We will refund ${formatPaise(refundDueOf(order))}`,
  (order) => order.refunding > 0 && `${formatPaise(order.refunding)} is on its way to you`,
  (order) => hasClaim(order) && (isOff(order) ? 'If it has reached us' : 'payment'),
  (order) =>
    order.amendments.some(({ status }) => status === 'awaiting') && 'Please send back Saree',
  (order) => canPayBalance(order) && 'pay',
  (order) =>
    order.parcels.some(
      ({ status, lines }) => status === 'refused' && !lines.every(({ returned }) => returned),
    ) && 'could not be delivered',
];

function faultsOfSlips(order) {
  return [...order.parcels, {}].flatMap(({ id, status = 'packed', lines }) => {
    const cash = collectOf(order, id);
    const isHeld = !id && unpackedOf(order).length > 0 && readyToPack(order).length === 0;
    const mustStay =
      isHeld ||
      (status === 'packed' && mustPayFirst(order)) ||
      isOff(order) ||
      order.status === 'pending' ||
      status === 'refused' ||
      lines?.every(({ returned }) => returned);
    const right = mustStay
      ? 'Do not send'
      : cash > 0
        ? `collect ${formatPaise(cash)}`
        : 'Collect nothing';
    return slipWords(order, id).endsWith(right) ? [] : `the slip says "${slipWords(order, id)}"`;
  });
}

test(
  'in every state that an order can reach, its page, messages and slips say what is so',
  { timeout: 300_000 },
  () => {
    const orders = reachableOrders();
    const made = new Set();

    const faults = orders.flatMap((order) => {
      const { heading, text, payment } = describeSituation(order);
      // Mail and WhatsApp both send this.
      const message = noticeFor(order);
      const said = [heading, text, payment, message.headline].join('\n');
      const claims = CLAIMS.filter(([pattern]) => pattern.test(said));
      for (const [pattern] of claims) made.add(pattern);
      return [
        ...claims.flatMap(([pattern, isSo]) => (isSo(order) ? [] : `it says ${pattern}`)),
        ...DUTIES.map((duty) => duty(order)).flatMap((words) =>
          words && !text.includes(words) ? `it omits "${words}"` : [],
        ),
        ...(message.text.startsWith(text) && !/undefined|null|NaN|₹0\.00|-₹/.test(said)
          ? []
          : ['it is garbled']),
        ...faultsOfSlips(order),
      ].map((fault) => `${stateOf(order)}: ${fault}: ${text}`);
    });

    expect(faults.slice(0, 5)).toEqual([]);
    expect(new Set(orders.map(({ status }) => status))).toEqual(new Set(ORDER_STATUSES));
    expect(new Set(orders.map(({ paymentStatus }) => paymentStatus))).toEqual(
      new Set(PAYMENT_STATUSES),
    );
    expect(made.size).toBe(CLAIMS.length);
  },
);
