const HOUR = 3_600_000;
const NEAR = { line1: '1 Test Road', city: 'Hyderabad', state: 'Telangana', pincode: '500001' };
const FAR = { line1: '2 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' };
const GST_SELLER = {
  legal: {
    name: 'Test Weaves',
    address: '3 Test Road, Hyderabad 500002',
    state: 'Telangana',
    gstin: '36AAAAA0000A1Z3',
  },
  tax: { mode: 'gst' },
};

/** An order in every state of delivery and payment. Gives each one's id, by what became of it. */
export async function takeOrders(shop, catalogue, { shopper }) {
  const { ok, owner, guest, gateway, clock } = shop;
  const { saree, kurta, cloth, oneOff, uncounted, stitching } = catalogue;
  const ids = {};

  const one = ({ _id }) => [{ id: _id, quantity: 1 }];
  const mixed = [
    { id: saree._id, quantity: 2, addOns: [{ id: stitching._id, measurements: { Bust: '34' } }] },
    { id: kurta._id, variantId: kurta.variants[1]._id, quantity: 1 },
    { id: cloth._id, quantity: 2.5 },
    { id: uncounted._id, quantity: 1 },
  ];
  const request = (paymentMethod, fields) => ({
    userName: 'Test Buyer',
    userEmail: 'buyer@example.com',
    userPhone: '9876543210',
    address: NEAR,
    cartItems: one(saree),
    paymentMethod,
    ...fields,
  });

  function remember(name, order, link) {
    ids[name] = order._id;
    const act = (action, body) => ok(owner.post(`/api/orders/${order._id}/${action}`, body));
    const byToken = (action, body) =>
      ok(guest.post(`/api/orders/by-token/${order.token}/${action}`, body));
    const back = (index, quantity, restock = true) => ({
      lineId: order.products[index].lineId,
      quantity,
      restock,
    });
    async function steps(...names) {
      for (const step of names) {
        await shop.wait(1000);
        await act('steps', { step, courier: 'Test Post', trackingNumber: `TP${order.number}` });
      }
    }
    return { ...order, link, act, byToken, back, steps };
  }

  async function place(name, method, fields, caller = guest) {
    const { order, paymentLink } = await ok(
      caller.post('/api/checkout/orders', request(method, fields)),
    );
    return remember(name, order, paymentLink?.id);
  }

  async function buy(name, fields, caller) {
    const order = await place(name, 'razorpay', fields, caller);
    await gateway.pay(order.link);
    return order;
  }

  const sell = async (name, fields) =>
    remember(name, await ok(owner.post('/api/orders', { cartItems: one(saree), ...fields })));

  await (await buy('untaxed')).steps('dispatch', 'deliver');
  await ok(owner.patch('/api/settings', { tax: { mode: 'flat', flatPercent: 8 } }));
  const flat = await buy('flatTaxed', { cartItems: mixed });
  await flat.act('refunds', { amount: 333.33, reason: 'Late' });
  await ok(owner.patch('/api/settings', GST_SELLER));

  await place('expired', 'upi');
  const revived = await place('revived', 'razorpay');
  await shop.wait(49 * HOUR);
  await gateway.pay(revived.link, { late: true });

  await (await place('cancelledUnpaid', 'cod')).byToken('cancel');
  const cancelled = await buy('cancelledRefunded');
  await cancelled.steps('cancel');
  await cancelled.act('refunds', { amount: cancelled.total });
  await (await buy('cancelledRefundDue')).steps('cancel');

  const collected = await place('deliveredCollected', 'cod', { cartItems: mixed, coupon: 'SOME' });
  await collected.steps('pack', 'dispatch', 'deliver');
  await collected.act('payments', { method: 'cod' });
  await collected.byToken('reviews', { productId: saree._id, rating: 5, comment: 'Test review' });
  await (await place('deliveredUncollected', 'cod', { address: FAR })).steps('dispatch', 'deliver');

  const partly = await buy('partlyReturned', { cartItems: mixed, coupon: 'SOME', address: FAR });
  await partly.steps('dispatch', 'deliver');
  await shop.postWithKey('owner', `/api/orders/${partly._id}/returns`, {
    lines: [partly.back(0, 1), partly.back(2, 1.25, false)],
  });
  await shop.postWithKey('owner', `/api/orders/${partly._id}/refunds`, { amount: 1000 });

  const returned = await buy('returned');
  await returned.steps('dispatch', 'deliver');
  await returned.act('returns', { lines: [returned.back(0, 1)] });
  await returned.act('refunds', { amount: 2450 });

  const goodwill = await buy('goodwillRefund', { cartItems: mixed });
  await goodwill.steps('dispatch', 'deliver');
  await goodwill.act('refunds', { amount: 500, reason: 'A pulled thread' });

  await (await place('refusedOnItsWay', 'cod')).steps('dispatch', 'refuse');
  await (await buy('refusedPrepaid')).steps('dispatch', 'refuse');
  const refused = await place('refusedAndBack', 'cod');
  await refused.steps('dispatch', 'refuse');
  await refused.act('returns', { lines: [refused.back(0, 1)] });

  const moved = await buy('movedState');
  await ok(owner.patch(`/api/orders/${moved._id}`, { address: FAR }));
  await moved.act('notes', { note: 'Moved at the shopper’s request' });

  await sell('soldAtStall', { paidBy: 'cash', handedOver: true, discount: 450 });
  await sell('soldInChat', {
    paidBy: 'upi',
    reference: '400000000001',
    userName: 'Chat Buyer',
    userPhone: '9000000001',
  });
  await ok(owner.post('/api/orders/seen'));

  const failed = await buy('refundFailed');
  const pending = await buy('refundPending');
  gateway.holdRefunds(true);
  await failed.act('refunds', { amount: 100 });
  await gateway.settleRefund(gateway.refunds().at(-1).id, 'failed');
  await pending.act('refunds', { amount: 200 });

  await (await place('inTransitCod', 'cod', { cartItems: mixed })).steps('pack', 'dispatch');
  await (await buy('inTransitPrepaid')).steps('dispatch');
  await (await place('packed', 'cod', { coupon: 'ONCE' })).steps('pack');
  await buy('paidWithoutAddress', { address: undefined });
  await buy('paidByAccount', { cartItems: one(uncounted), userEmail: shopper.email }, shopper);
  const keyed = await shop.postWithKey('guest', '/api/checkout/orders', request('cod'));
  remember('toPack', keyed.order);

  const hold = { cartItems: one(oneOff), holdUntil: new Date(clock.now() + 72 * HOUR).toJSON() };
  remember('held', await shop.postWithKey('owner', '/api/orders', hold));
  await place('awaitingUpi', 'upi');
  await (
    await place('upiToConfirm', 'upi')
  ).byToken('upi-reference', { reference: '400000000002' });
  await place('awaitingLink', 'razorpay');
  await place('aboutToLapse', 'razorpay');
  const wrong = await place('paidWrongAmount', 'razorpay');
  await gateway.pay(wrong.link, { amount: 100, currency: 'USD' });
  return ids;
}
