import { HOUR, toPaise } from '@pallu/rules';
import { action, asShopper, asStaff, netOf } from './action';

export const payLink = action('pay the link', '', (model, { shop, linkId }) => {
  const amount = model.linkAmount;
  if (amount === undefined) return undefined;
  return {
    allowed: true,
    perform: () => shop.gateway.pay(linkId, { late: true }).then(() => undefined),
    apply() {
      model.linkAmount = undefined;
      model.receive(amount, 'razorpay');
    },
  };
});

export const askForBalanceLink = action('ask for a link for the balance', '', (model, real) => {
  const amount = toPaise(real.order.payable);
  if (model.phase !== 'confirmed' || model.awaitsSeller || amount < 100) return undefined;
  return {
    allowed: true,
    perform: () => asShopper(real, 'pay-balance', { paymentMethod: 'razorpay' }),
    apply({ paymentLink }) {
      real.linkId = paymentLink.id;
      model.linkAmount = amount;
    },
  };
});

export const giveReference = action('give a UPI reference', '', (model, real) => ({
  allowed:
    model.phase === 'confirmed'
      ? real.order.payable > 0
      : model.method === 'upi' && model.paid === 0 && model.phase !== 'cancelled',
  perform: () =>
    asShopper(real, 'upi-reference', {
      reference: `000000${real.order.number}${model.references++}`,
    }),
  apply: () => (model.awaitsSeller = true),
}));

export const rejectReference = action('reject the reference', '', (model, { shop, order }) => ({
  allowed: model.awaitsSeller,
  perform: () => shop.owner.delete(`/api/orders/${order._id}/upi-reference`),
  apply() {
    model.awaitsSeller = false;
    model.hoursHeld = Math.max(1, model.hoursHeld);
  },
}));

export const switchToCod = action('switch to cash on delivery', '', (model, real) => ({
  allowed:
    model.status === 'processing' ||
    model.awaitsSeller ||
    (model.status === 'pending' && !model.abroad),
  perform: () => asShopper(real, 'pay', { paymentMethod: 'cod' }),
  apply() {
    if (model.phase === 'pending' && !model.awaitsSeller)
      Object.assign(model, { phase: 'confirmed', method: 'cod' });
  },
}));

export const wait = action('wait an hour', '', (model, { shop }) => ({
  allowed: true,
  perform: () => shop.wait(HOUR).then(() => undefined),
  apply() {
    if (--model.hoursHeld <= 0 && model.phase === 'pending' && !model.awaitsSeller)
      model.end('expired');
  },
}));

export const lengthenHold = action('lengthen the hold', '', (model, { shop, order }) => {
  const hours = Math.max(0, model.hoursHeld) + 1;
  return {
    allowed: model.phase === 'pending',
    perform: () =>
      shop.owner.patch(`/api/orders/${order._id}`, {
        holdUntil: new Date(shop.db.clock.now() + hours * HOUR).toISOString(),
      }),
    apply: () => (model.hoursHeld = hours),
  };
});

export const recordPayment = (method: string, percent = 100) =>
  action(
    percent < 100 ? 'record a part payment' : 'record a payment',
    [method, percent],
    (model, real) => {
      const amount = Math.ceil((model.receivable * percent) / 100);
      return {
        allowed: amount > 0 && (method !== 'cod' || model.gone.length > 0),
        perform: () =>
          asStaff(real, 'payments', {
            method,
            ...(percent < 100 && amount > 0 && { amount: amount / 100 }),
          }),
        apply: () => model.receive(amount, method),
      };
    },
  );

export const strikeOut = (index: number) =>
  action('strike out a payment', index, (model, { shop, order }) => {
    const at = index % model.payments.length;
    const payment = model.payments[at];
    if (!payment) return undefined;
    return {
      allowed: payment.method !== 'razorpay' && payment.refunded === 0,
      perform: () =>
        shop.owner.delete(`/api/orders/${order._id}/payments/${order.payments[at]._id}`),
      apply() {
        model.payments.splice(at, 1);
        if (
          payment.confirmed &&
          model.phase === 'confirmed' &&
          model.paid + model.parcels.length === 0
        )
          Object.assign(model, {
            phase: 'pending',
            hoursHeld: 24,
            method: payment.method === 'upi' ? 'upi' : null,
          });
      },
    };
  });

export const refund = (percent: number, purpose?: 'shipping' | 'goodwill') =>
  action('refund', [percent, purpose], (model, real) => {
    const charges = toPaise(real.order.shipping + real.order.codFee);
    const amount =
      Math.ceil(((purpose === 'shipping' ? charges : model.total) * percent) / 10_000) * 100 || 100;
    return {
      allowed:
        amount <= model.paid - model.refunded &&
        (purpose !== 'shipping' || amount <= charges - model.givenForShipping),
      // By hand where it is spread over payments, since the gateway sends nothing under a rupee.
      perform: () =>
        asStaff(real, 'refunds', {
          amount: amount / 100,
          purpose,
          byHand: percent % 2 === 1 || model.payments.length > 1,
        }),
      apply() {
        model.givenAway += purpose ? amount : Math.max(0, amount + Math.min(0, model.balance));
        if (purpose === 'shipping') model.givenForShipping += amount;
        let left = amount;
        const onlineLast = model.payments
          .toReversed()
          .sort(
            (one, other) => Number(one.method === 'razorpay') - Number(other.method === 'razorpay'),
          );
        for (const payment of onlineLast) {
          const share = Math.min(left, payment.amount - payment.refunded);
          payment.refunded += share;
          left -= share;
        }
      },
    };
  });

export const reissue = action('reissue', '', (_model, real) => ({
  allowed: netOf(real.order.documents) > 0,
  perform: () => asStaff(real, 'reissue'),
  apply: () => undefined,
}));
