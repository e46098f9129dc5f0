import { ok } from './release.js';

const HOUR = 3_600_000;

/** Payments that went an unusual way. Four days pass. */
export async function takePayments(shop, desk) {
  const { owner, gateway } = shop;
  const { place, cod } = desk;

  await (await place('upiClaimOverdue', 'upi')).claim();
  const lapsed = await place('upiClaimOnExpired', 'upi');
  const reminded = await place('unfinishedReminded', 'razorpay');
  await place('unfinished', 'razorpay');
  const revived = await place('paidLate', 'razorpay');
  await shop.wait(96 * HOUR);
  await lapsed.claim();
  await reminded.act('remind');
  await gateway.pay(revived.link, { late: true });

  const cancelled = await place('upiClaimOnCancelled', 'upi');
  await cancelled.claim();
  await cancelled.steps('cancel');
  await (await cod('upiClaimOnCod')).claim();
  const confirmed = await place('upiClaimConfirmed', 'upi');
  await confirmed.claim();
  await confirmed.act('payments', { method: 'upi' });

  const struck = await (
    await desk.codDelivered('paymentStruckOut')
  ).act('payments', { method: 'cod' });
  const payment = `/api/orders/${struck._id}/payments/${struck.payments[0]._id}`;
  await shop.sendWithKey('owner', 'DELETE', payment);

  for (const [name, extra] of Object.entries({ gatewayOffer: -10_000, gatewayFee: 4720 })) {
    const { link, total } = await place(name, 'razorpay');
    await gateway.pay(link, { amount: total * 100 + extra });
  }
  const twice = await place('paidOnlineAfterChoosingCod', 'razorpay');
  await twice.ask('pay', { paymentMethod: 'cod' });
  await twice.steps('dispatch');
  await gateway.pay(twice.link, { late: true });

  await shop.configure({ cod: { payNowPercent: 5 } });
  await cod('payNowOffered');
  const now = await cod('payNowTakenByUpi');
  await now.claim();
  await now.act('payments', { method: 'upi', amount: now.payNow });
  await shop.configure({ cod: { payNowPercent: 0 } });

  const holdUntil = new Date(shop.clock.now() + 72 * HOUR).toJSON();
  const chat = { holdUntil, userName: 'Chat Buyer', userPhone: '9000000001' };
  await desk.sell('chatHold', chat);
  const part = await desk.sell('chatHoldPartPaid', chat);
  await part.act('payments', { method: 'upi', amount: 1000, reference: '500000000004' });
  await desk.sell('soldAtStall', { paidBy: 'cash', handedOver: true, finalPrice: 2000 });
  await ok(owner.post('/api/orders/seen'));
}

/** Orders that would lapse if time passed. */
export async function leaveOrdersWaiting(shop, { place, cod, remember, request }) {
  const { owner, gateway } = shop;

  await shop.configure({ cod: { advance: 300 } });
  await cod('advanceAwaited');
  await (await cod('advancePaid')).payBalanceOnline();
  const refused = await cod('advancePaidThenRefused');
  await refused.payBalanceOnline();
  await refused.steps('dispatch', 'refuse');
  await shop.configure({ cod: { advance: 0, confirmAfterRefusal: true } });
  await cod('confirmationAwaited');
  await shop.configure({ cod: { confirmAfterRefusal: false } });

  await (await place('upiClaimOnPending', 'upi')).claim();
  const rejected = await place('upiClaimRejected', 'upi');
  await rejected.claim();
  await ok(owner.delete(`${rejected.path}/upi-reference`));
  const struck = await place('onlyPaymentStruckOut', 'upi');
  const { payments } = await struck.act('payments', { method: 'upi', reference: '500000000005' });
  await ok(owner.delete(`${struck.path}/payments/${payments[0]._id}`));

  const wrong = await place('paidWrongAmount', 'razorpay');
  await gateway.pay(wrong.link, { amount: 100, currency: 'USD' });

  await shop.postWithKey('guest', '/api/checkout/payment-link', request());
  const [order] = await ok(owner.get('/api/orders?limit=1'));
  remember('awaitingLink', { order });
  const open = remember(
    'balanceLinkOpen',
    await shop.postWithKey('guest', '/api/checkout/orders', request('cod')),
  );
  await shop.postWithKey('guest', `${open.tokenPath}/pay-balance`, { paymentMethod: 'razorpay' });
}
