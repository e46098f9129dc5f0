import { IN_KARNATAKA, ok } from './release.js';

/** Edits, exchanges and requests to return, on orders that were paid online. */
export async function changeOrders(shop, desk) {
  const { owner, guest, postWithKey, sendWithKey } = shop;
  const { buy, paidDelivered, pair, mixed, cheaper, dearer } = desk;

  const up = await buy('editedUp');
  await postWithKey('owner', `${up.path}/amendments`, { add: [dearer], shipping: 0 });
  const down = await buy('editedDown', mixed);
  await down.act('amendments', { remove: [down.line(0), down.line(2, 1)], discount: 1500 });
  const moved = await buy('movedAndReissued');
  await ok(owner.patch(moved.path, { address: IN_KARNATAKA }));
  await postWithKey('owner', `${moved.path}/reissue`, {});

  const three = await buy('threeParcels', mixed);
  await three.step('dispatch', { lines: [three.line(0)] });
  await three.steps('deliver');
  await three.step('dispatch', { lines: [three.line(1), three.line(2, 2.5)] });
  await postWithKey('owner', `${three.path}/steps`, { step: 'pack', lines: [three.line(3)] });

  async function exchange(name, piece, fields) {
    const order = await paidDelivered(name);
    const change = { add: [piece], returns: [order.back(0)], ...fields };
    const { amendments } = await order.act('amendments', change);
    return { ...order, amendment: amendments[0] };
  }
  await exchange('exchangeAwaiting', cheaper, { awaitReturn: true });
  const first = await exchange('exchangeSentFirst', dearer, { awaitReturn: true, shipFirst: true });
  await first.steps('dispatch');
  const done = await exchange('exchangeDone', dearer);
  await done.payBalanceOnline();
  await done.steps('dispatch', 'deliver');
  const withdrawn = await exchange('exchangeWithdrawn', dearer, { awaitReturn: true });
  await sendWithKey('owner', 'DELETE', `${withdrawn.path}/amendments/${withdrawn.amendment._id}`);

  const asked = await paidDelivered('returnRequested', pair);
  const { url } = await ok(
    guest.upload(`${asked.tokenPath}/photos`, 'fault.jpg', await shop.photo('pink')),
  );
  async function request(kind, index, photos) {
    const body = { kind, lines: [asked.line(index)], reason: 'A pulled thread', photos };
    const { returnRequests } = await postWithKey(
      'guest',
      `${asked.tokenPath}/return-requests`,
      body,
    );
    return `return-requests/${returnRequests.find(({ status }) => status === 'requested')._id}`;
  }
  await sendWithKey('guest', 'DELETE', `${asked.tokenPath}/${await request('return', 1)}`);
  const declined = { status: 'declined', reply: 'That size is sold out.' };
  await sendWithKey('owner', 'PUT', `${asked.path}/${await request('exchange', 1)}`, declined);
  await request('return', 0, [url]);
}
