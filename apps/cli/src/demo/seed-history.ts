import { DAY, PLACEHOLDER_PHONE } from '@pallu/rules';
import { createClient, type OrderRequest } from '@pallu/sdk';
import type { Product, StaffOrder } from '@pallu/sdk/admin';
import { UPI_SCREENSHOT } from './assets';
import type { Seeding } from './seeding';

const ORDERS = 48;
const DAYS = 110;
/** From this order on, one courier stops paying, so that some cash is overdue. */
const LATE_FROM = 30;
const DAYS_TO_REMIT = 6;
/** The last that is paid by UPI on the shop's page. */
const WITH_SCREENSHOT = 44;

const PLACES = [
  { city: 'Bengaluru', state: 'Karnataka', pincode: '560001' },
  { city: 'Hyderabad', state: 'Telangana', pincode: '500001' },
  { city: 'Chennai', state: 'Tamil Nadu', pincode: '600001' },
  { city: 'Pune', state: 'Maharashtra', pincode: '411001' },
  { city: 'Kochi', state: 'Kerala', pincode: '682001' },
] as const;

const SOURCES: OrderRequest['cameFrom'][] = [
  { source: 'instagram' },
  { source: 'whatsapp', campaign: 'demo-status' },
  { source: 'whatsapp' },
  undefined,
];

function pick<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}

const isRefused = (turn: number): boolean => turn % 14 === 13;

/** Every other one is from the shop's page. Those share the demo's one phone, so the rest go by email. */
async function sell(
  { admin, apiUrl, asset }: Seeding,
  { _id: id }: Product,
  turn: number,
): Promise<StaffOrder> {
  const buyer = turn % 2 === 0 ? 0 : 1 + (turn % 19);
  const request = {
    cartItems: [{ id, quantity: 1 }],
    userName: `Demo Past Buyer ${buyer + 1}`,
    userEmail: `demo-past-buyer-${buyer + 1}@example.com`,
    address: { line1: `${buyer + 1} Demo Street`, ...pick(PLACES, buyer) },
  };
  if (buyer > 0)
    return admin.orders.sellInChat({ ...request, paidBy: turn % 6 === 3 ? 'cash' : 'upi' });
  const paymentMethod = turn % 4 === 2 ? 'cod' : 'upi';
  const guest = createClient({ apiUrl });
  const { order } = await guest.checkout.placeOrder({
    ...request,
    userPhone: PLACEHOLDER_PHONE,
    paymentMethod,
    cameFrom: pick(SOURCES, turn / 2),
  });
  if (turn === WITH_SCREENSHOT)
    await guest.orders.giveUpiScreenshot(order.token, await asset(UPI_SCREENSHOT));
  return paymentMethod === 'cod'
    ? admin.orders.get(order._id)
    : admin.orders.recordPayment(order._id, { method: 'upi' });
}

async function fulfil(
  { admin: { orders, earnings } }: Seeding,
  order: StaffOrder,
  turn: number,
): Promise<void> {
  const { _id, number, products, total } = order;
  const courier = pick(['Demo Courier', 'Demo Post', 'Demo Courier'], turn);
  await orders.step(_id, { step: 'dispatch', courier, trackingNumber: `DEMO000${number}` });
  const { shipments } = await orders.step(_id, { step: isRefused(turn) ? 'refuse' : 'deliver' });
  const [parcel] = shipments;
  if (parcel)
    await earnings.setCourierCharge(_id, parcel._id, { charge: pick([70, 85, 110], turn) });
  // The last one comes back too, and its refund is still to be made.
  if (!isRefused(turn) && turn < ORDERS - 1) return;
  await orders.returnLines(_id, {
    lines: products.map(({ lineId, quantity }) => ({ lineId, quantity, restock: true })),
  });
  if (isRefused(turn)) await orders.refund(_id, { amount: total, byHand: true });
}

async function collectFromCouriers({ admin }: Seeding, turn: number, now: number): Promise<void> {
  const { items } = await admin.money.pending({ list: 'withCouriers' });
  for (const { orderId, since, parcel } of items) {
    const isLate = turn >= LATE_FROM && parcel?.courier === 'Demo Post';
    if (!isLate && Date.parse(since) < now - DAYS_TO_REMIT * DAY)
      await admin.orders.recordPayment(orderId, { method: 'cod' });
  }
}

/** Some months of finished orders, which leave the stock as it was. */
export async function seedHistory(seeding: Seeding): Promise<void> {
  const { admin, goBack, onProgress } = seeding;
  onProgress('Adding some months of demo orders');
  const { items } = await admin.products.list();
  const regulars = items.filter(
    ({ stock, unit, variants }) => stock >= 4 && unit === 'piece' && variants.length <= 1,
  );
  for (let turn = (await admin.orders.list({ limit: 1 })).total; turn < ORDERS; turn++) {
    // Closer together towards today, as in a shop that grows.
    const daysAgo = 1 + DAYS * (1 - turn / ORDERS) ** 1.4;
    goBack(daysAgo);
    const now = Date.now() - daysAgo * DAY;
    await collectFromCouriers(seeding, turn, now);
    const listed = regulars.filter(({ createdAt }) => Date.parse(createdAt) < now);
    const product = pick(listed, turn * 7);
    await fulfil(seeding, await sell(seeding, product, turn), turn);
    await admin.products.update(product._id, { stock: product.stock });
  }
  await admin.orders.markSeen();
  const { items: waiting, total } = await admin.messages.queue({ limit: 100 });
  const last = waiting.at(total - 1);
  if (last) await admin.messages.skip({ upTo: last._id });
}
