import type { Shiprocket } from '@pallu/sandbox';
import { ok } from '../caller';
import { BOUTIQUE, IN_NEW_JERSEY, orderActions } from '../orders';
import type { TestShop } from '../shop';
import { chatActions } from '../whatsapp';
import type { Subject } from './calls';
import { ids, type Body } from './samples';

/** Makes orders and parcels in each state that a call can act on. */
export function orderSubjects(shop: TestShop, courier: Shiprocket, products: Body[]) {
  const { place, checkOut, buyOnline, steps, act, reread, configure } = orderActions(shop);
  const { newShopper } = chatActions(shop);

  let count = 0;
  const nextReference = () => String(100_000_000_000 + ++count);
  function buyer(fields?: object) {
    const { digits, email } = newShopper();
    return { userPhone: digits, userEmail: email, whatsappUpdates: true, ...fields };
  }
  const order = (fields?: object) => place(products, buyer(fields));
  const delivered = async () => steps(await buyOnline(products, buyer()), 'deliver');
  const firstLine = ({ products: [{ lineId }] }: Body) => ({ lineId, quantity: 1 });
  const byToken = ({ token }: Body, action: string, body: object) =>
    ok(shop.owner.post(`/api/orders/by-token/${token}/${action}`, body));

  async function changed(pending: Promise<Body>, change: (order: Body) => Promise<unknown>) {
    const placed = await pending;
    await change(placed);
    return reread(placed);
  }

  const unpaid = async () => (await checkOut(products, buyer())).order;
  const packed = async () => steps(await order(), 'pack');
  const booked = (...moves: Parameters<Shiprocket['move']>[1][]) =>
    changed(packed(), async ({ _id }) => {
      courier.account.wallet = 10_000;
      await ok(shop.owner.post('/api/bookings', { parcels: [{ id: _id }] }));
      for (const move of moves) {
        await courier.move(courier.account.parcels.at(-1).awb, move);
        await shop.runJobs();
      }
    });
  const claimsUpi = () =>
    changed(order({ paymentMethod: 'upi' }), (placed) =>
      byToken(placed, 'upi-reference', { reference: nextReference() }),
    );

  async function awaitsYes() {
    await configure({ cod: { confirmFirstAbove: 0 } });
    return order().finally(() => configure({ cod: { confirmFirstAbove: null } }));
  }

  const ORDERS = [
    () => order(BOUTIQUE),
    awaitsYes,
    claimsUpi,
    unpaid,
    () => buyOnline(products, buyer({ address: IN_NEW_JERSEY })),
    () =>
      changed(order(), (placed) => ok(act(placed, 'payments', { method: 'cash', amount: 500 }))),
    () =>
      changed(order(), (placed) =>
        ok(act(placed, 'steps', { step: 'dispatch', lines: [firstLine(placed)] })),
      ),
    () =>
      changed(delivered(), (placed) =>
        byToken(placed, 'return-requests', {
          kind: 'return',
          lines: [firstLine(placed)],
          reason: 'Too dark',
        }),
      ),
    () =>
      changed(delivered(), (placed) =>
        ok(
          act(placed, 'amendments', {
            add: [{ id: products[0]._id, quantity: 2 }],
            returns: [{ ...firstLine(placed), restock: true }],
            awaitReturn: true,
          }),
        ),
      ),
    delivered,
  ];
  const PARCELS = [
    packed,
    booked,
    () => booked('picked-up', 'undelivered'),
    () => booked('picked-up', 'delivered'),
  ];

  const lastMade = new Map<unknown, Body>();

  /** An order serves again until a call has changed it. */
  async function unspoilt(make: () => Promise<Body>): Promise<Body> {
    const last = lastMade.get(make);
    if (!last || (await reread(last)).revision !== last.revision)
      lastMade.set(make, await reread(await make()));
    return lastMade.get(make);
  }

  async function orders(
    makers: (() => Promise<Body>)[],
    idOf = async (each: Body) => [each._id],
  ): Promise<Subject[]> {
    const subjects = [];
    for (const make of makers) {
      const each = await unspoilt(make);
      subjects.push({
        id: await idOf(each),
        ids: each._id,
        token: each.token,
        number: each.number,
        phone: each.phone,
        revision: each.revision,
        reference: each.upiReference || nextReference(),
        amount: [each.total, each.total, 1, 0.01, 1e7],
        lineId: each.products.map(({ lineId }: Body) => lineId),
        lineIds: each.products.map(({ lineId }: Body) => lineId),
        shipmentId: ids(each.shipments),
        paymentId: ids(each.payments),
        amendmentId: ids(each.amendments),
        requestId: ids(each.returnRequests),
        remittance: `AWB No.,COD Amount,UTR\n${each.trackingNumber},${each.total},U1`,
      });
    }
    return subjects;
  }

  return { order, unpaid, delivered, byToken, changed, unspoilt, orders, ORDERS, PARCELS };
}
