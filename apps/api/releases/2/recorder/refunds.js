import { ok } from './release.js';

/** Refunds of each purpose, on orders of several lines, before and after a return. */
export async function refundOrders(shop, desk) {
  const { gateway } = shop;
  const { buy, paidDelivered, codDelivered, pair, mixed } = desk;

  // Shipping is charged on a pair, and free on the mixed order.
  for (const [name, purpose, fields, amount] of [
    ['Plain', undefined, mixed, 333.33],
    ['Lines', 'lines', mixed, 700],
    ['Shipping', 'shipping', pair, 60],
    ['Goodwill', 'goodwill', pair, 600],
  ]) {
    const refund = (order, byHand) =>
      shop.postWithKey('owner', `${order.path}/refunds`, {
        ...{ amount, purpose, byHand, reason: 'Test refund' },
        lineIds: purpose === 'lines' ? [order.line(1).lineId] : undefined,
      });
    await refund(await paidDelivered(`refund${name}`, fields));

    const before = await paidDelivered(`refund${name}ThenReturn`, fields);
    await refund(before);
    await before.takeBack(before.back(1));

    const after = await paidDelivered(`returnThenRefund${name}ByHand`, fields);
    await shop.postWithKey('owner', `${after.path}/returns`, { lines: [after.back(1)] });
    await refund(after, true);
  }

  const added = await buy('refundThenPieceAdded');
  await added.act('refunds', { amount: 1000 });
  await added.act('amendments', { add: [desk.dearer] });

  const whole = await paidDelivered('refundWholeThenReturn');
  await whole.act('refunds', { amount: whole.total });
  await whole.takeBack(whole.back(0));

  const both = await desk.cod('refundOverTwoPayments', pair);
  await both.act('payments', { method: 'upi', amount: 1000, reference: '500000000006' });
  await both.payBalanceOnline();
  await both.steps('cancel');
  await both.act('refunds', { amount: both.total });

  const cash = await codDelivered('refundOfRemittedCash', pair);
  await cash.remit(await cash.parcel(), cash.total);
  await cash.act('refunds', { amount: (await cash.takeBack(cash.back(1))).refundDue });

  const { payments } = await (await buy('refundInDashboard', pair)).read();
  const { RAZORPAY_KEY_ID: id, RAZORPAY_KEY_SECRET: secret } = gateway.env;
  const dashboard = shop.guest.with({ authorization: `Basic ${btoa(`${id}:${secret}`)}` });
  const url = `${gateway.url}/v1/payments/${payments[0].reference}/refund`;
  await ok(dashboard.post(url, { amount: 25_000 }));
  await gateway.webhooks.settled();

  gateway.holdRefunds(true);
  await (await buy('refundFailed', pair)).act('refunds', { amount: 100, purpose: 'goodwill' });
  await gateway.settleRefund(gateway.refunds().at(-1).id, 'failed');
  await (await buy('refundPending', pair)).act('refunds', { amount: 200, purpose: 'goodwill' });
}
