import { ok } from './release.js';

/** Cash on delivery with the seller's own courier. */
export async function sendCashOrders(shop, desk) {
  await sendWhole(shop, desk);
  await recordByHand(shop, desk);
  await returnBeforeRemittance(shop, desk);
  await sendInTwo(desk);
}

async function sendWhole(shop, { cod, codDelivered, mixed }) {
  await (await cod('codPrinted')).print();
  const discounted = await cod('codPrintedThenDiscounted');
  await discounted.print();
  await discounted.act('amendments', { discount: 500 });
  await (await cod('codPacked')).steps('pack');
  await (await cod('codInTransit', mixed)).steps('pack', 'dispatch');
  await codDelivered('codUnremitted');

  const full = await codDelivered('codRemitted');
  await full.remit(await full.parcel(), full.total);
  const short = await codDelivered('codRemittedShort');
  await short.remit(await short.parcel(), short.total - 50);
  const ticked = await codDelivered('codTickedAsReceived');
  const parcels = [
    { id: ticked._id, shipmentId: (await ticked.parcel())._id, amount: ticked.total },
  ];
  await ok(shop.owner.post('/api/remittances', { parcels }));

  await (await cod('codRefused')).steps('dispatch', 'refuse');
  const refused = await (await cod('codRefusedAndBack')).steps('dispatch', 'refuse');
  await refused.takeBack(refused.back(0));
}

async function recordByHand(shop, { cod, codDelivered }) {
  for (const method of ['cod', 'cash']) {
    await (await codDelivered(`${method}ByHand`)).act('payments', { method });
    const short = await codDelivered(`${method}ByHandShort`);
    await shop.postWithKey('owner', `${short.path}/payments`, { method, amount: 2000 });
  }
  const early = await (await cod('codByHandInTransit')).steps('dispatch');
  await early.act('payments', { method: 'cod' });
  const byUpi = await codDelivered('codDeliveredThenUpi');
  await byUpi.act('payments', { method: 'upi', reference: '500000000001' });
  const part = await cod('codPartUpiThenDelivered');
  await part.act('payments', { method: 'upi', amount: 1000, reference: '500000000002' });
  await part.steps('dispatch', 'deliver');
}

async function returnBeforeRemittance(shop, { codDelivered, pair, cheaper, dearer }) {
  // With no charges, a return leaves nothing at all on the order.
  await shop.configure({ shipping: { freeAbove: 1000 }, payments: { codFee: 0 } });
  const free = await codDelivered('codReturnedUnremittedNoCharges');
  await free.takeBack(free.back(0));
  await shop.configure({ shipping: { freeAbove: 5000 }, payments: { codFee: 35 } });

  for (const [name, fields] of Object.entries({
    codReturnedUnremitted: {},
    codPartlyReturnedUnremitted: pair,
  })) {
    const order = await codDelivered(name, fields);
    await order.takeBack(order.back(0));
  }
  for (const [name, piece] of Object.entries({
    codExchangedCheaperUnremitted: cheaper,
    codExchangedDearerUnremitted: dearer,
  })) {
    const order = await codDelivered(name);
    await order.act('amendments', { add: [piece], returns: [order.back(0)] });
  }
  const remitted = await codDelivered('codRemittedThenReturned');
  await remitted.remit(await remitted.parcel(), remitted.total);
  await remitted.takeBack(remitted.back(0));
}

async function sendInTwo({ cod, pair }) {
  async function sendFirst(name) {
    const order = await cod(name, pair);
    await order.step('dispatch', { lines: [order.line(0)] });
    return order;
  }
  await (await sendFirst('splitRestPaidOnline')).payBalanceOnline();

  const second = await (await sendFirst('splitSecondRemitted')).steps('dispatch');
  const parcel = await second.parcel(1);
  await second.remit(parcel, parcel.collect);

  const refused = await (await sendFirst('splitSecondRefused')).steps('deliver', 'dispatch');
  await refused.step('refuse', { shipmentId: (await refused.parcel(1))._id });
}

/** Parcels that are booked with Shiprocket. */
export async function bookParcels(shop, { cod, buy }) {
  const { owner, courier } = shop;
  const send = (path, { _id }, fields) =>
    ok(owner.post(`/api/bookings${path}`, { parcels: [{ id: _id }], ...fields }));
  async function book(name, place = cod) {
    const order = await (await place(name)).steps('pack');
    await send('', order);
    return order;
  }

  await send('/pickup', await book('booked'));
  await (await book('bookedMoving')).scan('picked-up');
  await (await book('bookedUndelivered')).scan('picked-up', 'undelivered');
  await (await book('bookedComingBack')).scan('picked-up', 'returning');
  await (await book('bookedDelivered')).scan('picked-up', 'delivered');

  const over = await (await book('bookedRemittedOver')).scan('picked-up');
  await over.act('payments', { method: 'upi', amount: 500, reference: '500000000003' });
  await over.scan('delivered');
  await over.remit(await over.parcel(), over.total);
  const beyond = await (await book('bookedRemittedAboveLabel')).scan('picked-up', 'delivered');
  await beyond.remit(await beyond.parcel(), beyond.total + 100);
  const returned = await (await book('bookedReturnedUnremitted')).scan('picked-up', 'delivered');
  await returned.takeBack(returned.back(0));

  const cancelled = await book('bookingCancelled');
  const { bookings } = await ok(owner.get(`${cancelled.path}/bookings`));
  await ok(owner.delete(`/api/bookings/${bookings[0]._id}`));

  const prepaid = await (await book('bookedReturnPickup', buy)).scan('picked-up', 'delivered');
  const asked = { kind: 'return', lines: [prepaid.line(0)], reason: 'Too bright' };
  const { returnRequests } = await prepaid.ask('return-requests', asked);
  await ok(
    owner.put(`${prepaid.path}/return-requests/${returnRequests[0]._id}`, { status: 'accepted' }),
  );
  await send('', prepaid, { isReturn: true });

  const { wallet } = courier.account;
  courier.account.wallet = 0;
  await book('bookingStopped');
  courier.account.wallet = wallet;
  await send('/pickup', await book('bookedPrepaid', buy));
}
