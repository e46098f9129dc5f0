import { cartOf, ok, orderBody } from './release.js';

/** Places orders under names, and gives each with what people can do to it. */
export function orderDesk(shop, { saree, kurta, cloth, uncounted, stitching }) {
  const { owner, guest, gateway, courier } = shop;
  const ids = {};
  const size = (index) => ({ id: kurta._id, variantId: kurta.variants[index]._id, quantity: 1 });
  // The saree costs ₹2,450.
  const [cheaper, dearer] = [size(0), size(1)];
  const stitched = {
    id: saree._id,
    quantity: 2,
    addOns: [{ id: stitching._id, measurements: { Bust: '34' } }],
  };

  function remember(name, { order, paymentLink }) {
    ids[name] = order._id;
    const path = `/api/orders/${order._id}`;
    const tokenPath = `/api/orders/by-token/${order.token}`;
    const read = () => ok(owner.get(path));
    const act = (action, body = {}) => ok(owner.post(`${path}/${action}`, body));
    const ask = (action, body) => ok(guest.post(`${tokenPath}/${action}`, body));
    const line = (index, quantity = 1) => ({ lineId: order.products[index].lineId, quantity });
    const back = (index, quantity) => ({ ...line(index, quantity), restock: true });
    const parcel = async (index = 0) => (await read()).shipments[index];
    let sent = 0;

    async function step(name, fields) {
      await shop.wait(1000);
      const label = name === 'dispatch' && {
        courier: 'Test Post',
        trackingNumber: `TP${order.number}X${++sent}`,
      };
      return act('steps', { step: name, ...label, ...fields });
    }

    const handle = {
      ...order,
      ...{ path, tokenPath, read, act, ask, line, back, parcel, step },
      link: paymentLink?.id,
      takeBack: (...lines) => act('returns', { lines }),
      claim: () => ask('upi-reference', { reference: String(400_000_000_000 + order.number) }),
      print: () => ok(owner.post('/api/orders/papers', { ids: [order._id] })),
      async steps(...names) {
        for (const each of names) await step(each);
        return handle;
      },
      async payBalanceOnline() {
        const reply = await ask('pay-balance', { paymentMethod: 'razorpay' });
        await gateway.pay(reply.paymentLink.id);
      },
      /** Uploads the courier's sheet, with one row. */
      async remit({ trackingNumber }, amount) {
        const sheet = `AWB,COD Amount,UTR\n${trackingNumber},${amount},UTR${trackingNumber}\n`;
        const { rows } = await ok(owner.upload('/api/remittances/import', 'cash.csv', sheet));
        if (rows[0].recorded === 0) throw new Error(`${name}: ${rows[0].message}`);
      },
      /** Plays the courier that it is booked with. */
      async scan(...moves) {
        for (const move of moves) {
          await courier.move((await parcel()).trackingNumber, move);
          await shop.wait(1000);
        }
        return handle;
      },
    };
    return handle;
  }

  const request = (paymentMethod, { items = [saree], ...fields } = {}) =>
    orderBody(items, { paymentMethod, ...fields });

  async function place(name, method, fields, caller = guest) {
    return remember(name, await ok(caller.post('/api/checkout/orders', request(method, fields))));
  }

  async function buy(name, fields, caller) {
    const order = await place(name, 'razorpay', fields, caller);
    await gateway.pay(order.link);
    return order;
  }

  return {
    ...{ ids, remember, request, place, buy, cheaper, dearer },
    pair: { items: [saree, cheaper] },
    /** Two tax rates, an add-on, cloth, a sale and a coupon. */
    mixed: {
      items: [stitched, dearer, { id: cloth._id, quantity: 2.5 }, uncounted],
      coupon: 'SOME',
    },
    cod: (name, fields) => place(name, 'cod', fields),
    codDelivered: async (name, fields) =>
      (await place(name, 'cod', fields)).steps('dispatch', 'deliver'),
    paidDelivered: async (name, fields) => (await buy(name, fields)).steps('dispatch', 'deliver'),
    async sell(name, fields) {
      const body = { cartItems: cartOf([saree]), ...fields };
      return remember(name, { order: await shop.postWithKey('owner', '/api/orders', body) });
    },
  };
}
