import { HOUR, toPaise } from '@pallu/rules';
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Answer } from '../caller';
import { IN_KARNATAKA, IN_TELANGANA } from '../orders';
import type { TestShop } from '../shop';
import type { OrderModel } from './model';

export const COD_FEE = 35;

/** The real side: a shop, and the order as it was last read. */
export interface Real {
  shop: TestShop;
  order: Answer['body'];
  linkId?: string;
}

/** Each is tried whether or not the model allows it, and must be refused exactly when it does not. */
export interface Action {
  allowed(model: OrderModel): boolean;
  /** Gives nothing if it is no call to the shop. */
  perform(real: Real, model: OrderModel): Promise<Answer | undefined>;
  /** Brings the model up to date, after the action was allowed. */
  apply(model: OrderModel, real: Real): void;
  toString(): string;
}

function action(name: string, parts: Omit<Action, 'toString'>): Action {
  return { ...parts, toString: () => name };
}

const asStaff = ({ shop, order }: Real, path: string, body: object) =>
  shop.owner.post(`/api/orders/${order._id}/${path}`, body);
const asShopper = ({ shop, order }: Real, path: string, body?: object) =>
  shop.guest.post(`/api/orders/by-token/${order.token}/${path}`, body);

function step(name: string, from: string[], apply: Action['apply']): Action {
  return action(name, {
    allowed: (model) => model.is(...from),
    perform: (real) => asStaff(real, 'steps', { step: name }),
    apply,
  });
}

const pack = step('pack', ['processing'], (model) => (model.status = 'packed'));
const dispatch = step(
  'dispatch',
  ['processing', 'packed'],
  (model) => (model.status = 'in-transit'),
);
const deliver = step('deliver', ['processing', 'packed', 'in-transit'], (model) => {
  model.status = 'delivered';
  model.wasDelivered = true;
});
const refuse = step('refuse', ['in-transit'], (model) => {
  model.status = 'refused';
  if (model.paid === 0) model.asked = 0;
});
const cancel = step('cancel', ['pending', 'processing', 'packed'], (model) =>
  model.end('cancelled'),
);

const withdraw = action('the shopper cancels', {
  allowed: (model) => model.is('pending', 'processing'),
  perform: (real) => asShopper(real, 'cancel'),
  apply: (model) => model.end('cancelled'),
});

const payLink = action('pay the link', {
  allowed: (model) => model.hasLink,
  async perform({ shop, linkId }, model) {
    if (model.hasLink) await shop.gateway.pay(linkId, { late: true });
    return undefined;
  },
  apply(model) {
    model.hasLink = false;
    model.receive(model.linkAmount, 'razorpay');
  },
});

const giveReference = action('give a UPI reference', {
  allowed: (model) =>
    model.hasReference ||
    (model.method === 'upi' && model.paid === 0 && model.is('pending', 'expired')),
  perform: (real) =>
    asShopper(real, 'upi-reference', { reference: `00000000${real.order.number}` }),
  apply: (model) => (model.hasReference = true),
});

const rejectReference = action('reject the reference', {
  allowed: (model) => model.awaitsSeller,
  perform: ({ shop, order }) => shop.owner.delete(`/api/orders/${order._id}/upi-reference`),
  apply: (model) => (model.hasReference = false),
});

const switchToCod = action('switch to cash on delivery', {
  allowed: (model) => model.is('pending', 'processing') || model.awaitsSeller,
  perform: (real) => asShopper(real, 'pay', { paymentMethod: 'cod' }),
  apply(model) {
    if (!model.is('pending') || model.awaitsSeller) return;
    model.asked = model.total += toPaise(COD_FEE);
    Object.assign(model, { status: 'processing', method: 'cod' });
  },
});

const wait = action('wait an hour', {
  allowed: () => true,
  perform: ({ shop }) => shop.wait(HOUR).then(() => undefined),
  apply(model) {
    if (model.is('pending') && !model.awaitsSeller) model.end('expired');
  },
});

const recordPayment = (method: string) =>
  action(`record a payment by ${method}`, {
    allowed: (model) =>
      model.receivable > 0 && (method !== 'cod' || model.is('in-transit', 'delivered', 'returned')),
    perform: (real) => asStaff(real, 'payments', { method }),
    apply: (model) => model.receive(model.receivable, method),
  });

const move = (address: typeof IN_KARNATAKA) =>
  action(`move to ${address.state}`, {
    allowed: (model) => model.is('pending', 'processing', 'packed', 'in-transit'),
    perform: ({ shop, order }) => shop.owner.patch(`/api/orders/${order._id}`, { address }),
    apply: () => undefined,
  });

function refund(percent: number): Action {
  const rupeesOf = (model: OrderModel) => Math.floor((model.total * percent) / 10_000);
  return action(`refund ${percent}%`, {
    allowed: (model) => rupeesOf(model) * 100 <= model.paid - model.refunded,
    perform: (real, model) =>
      asStaff(real, 'refunds', { amount: rupeesOf(model), byHand: percent % 2 === 1 }),
    apply(model) {
      const amount = rupeesOf(model) * 100;
      model.asked -= Math.max(0, amount - model.refundDue);
      model.refunded += amount;
    },
  });
}

function takeBack({
  index,
  whole,
  restock,
}: {
  index: number;
  whole: boolean;
  restock: boolean;
}): Action {
  const at = (model: OrderModel) => index % model.lines.length;
  const quantityOf = (model: OrderModel) => (whole ? model.lines[at(model)].quantity : 100);
  return action(
    `take back ${whole ? 'all' : 'one'} of line ${index}${restock ? '' : ', damaged'}`,
    {
      allowed(model) {
        const { quantity, returned } = model.lines[at(model)];
        return model.is('delivered', 'refused') && returned + quantityOf(model) <= quantity;
      },
      perform: (real, model) =>
        asStaff(real, 'returns', {
          lines: [
            {
              lineId: real.order.products[at(model)].lineId,
              quantity: quantityOf(model) / 100,
              restock,
            },
          ],
        }),
      apply(model, { order }) {
        const [line, quantity] = [model.lines[at(model)], quantityOf(model)];
        line.returned += quantity;
        if (restock) line.restocked += quantity;
        if (model.lines.every((each) => each.returned === each.quantity)) model.status = 'returned';

        // Shares of discounts and refunds round in the shop's own way, so its figure is held to bounds.
        const credit = model.asked - netOf(order.documents);
        const worth =
          order.products[at(model)].price * quantity * (1 - order.discount / order.subtotal);
        expect(credit).toBeLessThanOrEqual(worth + 2);
        expect(credit).toBeGreaterThanOrEqual(Math.min(model.asked, worth) - model.refunded - 2);
        model.asked -= credit;
      },
    },
  );
}

export function netOf(documents: { kind: string; total: number }[]): number {
  return documents.reduce(
    (net, { kind, total }) => net + toPaise(kind === 'credit-note' ? -total : total),
    0,
  );
}

export const anyAction: fc.Arbitrary<Action> = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom(pack, dispatch, deliver, refuse, cancel, withdraw, wait),
  },
  { weight: 4, arbitrary: fc.constantFrom(payLink, giveReference, rejectReference, switchToCod) },
  { weight: 2, arbitrary: fc.constantFrom('upi', 'cash', 'cod').map(recordPayment) },
  { weight: 1, arbitrary: fc.constantFrom(IN_KARNATAKA, IN_TELANGANA).map(move) },
  { weight: 2, arbitrary: fc.integer({ min: 1, max: 100 }).map(refund) },
  {
    weight: 3,
    arbitrary: fc
      .record({ index: fc.nat(2), whole: fc.boolean(), restock: fc.boolean() })
      .map(takeBack),
  },
);

const takeAllBack = [0, 1, 2].map((index) => takeBack({ index, whole: true, restock: true }));

/** Purely random orders rarely get as far as a return, so most begin along the usual road. */
export const usualStart: fc.Arbitrary<Action[]> = fc
  .tuple(
    fc.subarray([payLink, recordPayment('upi')]),
    fc.constantFrom(
      [],
      [wait],
      [pack],
      [dispatch, refuse],
      [dispatch, deliver],
      [deliver, ...takeAllBack],
    ),
  )
  .map((stages) => stages.flat());
