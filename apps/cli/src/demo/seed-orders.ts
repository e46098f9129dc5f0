import { PLACEHOLDER_PHONE } from '@pallu/rules';
import { createClient, type OrderRequest } from '@pallu/sdk';
import type { Product, StaffOrder } from '@pallu/sdk/admin';
import type { Seeding } from './seeding';

interface DemoOrder {
  product: string;
  quantity?: number;
  withAddOns?: true;
  place: { city: string; state: string; pincode: string };
  /** That of an earlier order, so that the two can be merged. */
  house?: number;
  paymentMethod: OrderRequest['paymentMethod'];
  /** How far the seller has taken it. */
  step?: 'pack' | 'dispatch' | 'deliver' | 'refuse';
}

const BENGALURU = { city: 'Bengaluru', state: 'Karnataka', pincode: '560001' };
const CHENNAI = { city: 'Chennai', state: 'Tamil Nadu', pincode: '600001' };
const PUNE = { city: 'Pune', state: 'Maharashtra', pincode: '411001' };

const ORDERS: DemoOrder[] = [
  { product: 'Slate Chevron Crape Saree', place: BENGALURU, paymentMethod: 'cod', step: 'deliver' },
  {
    product: 'Blush Floral Georgette Fabric',
    quantity: 2.5,
    place: CHENNAI,
    paymentMethod: 'cod',
    step: 'dispatch',
  },
  {
    product: 'Maroon Striped Maheshwari Saree',
    withAddOns: true,
    place: PUNE,
    paymentMethod: 'cod',
  },
  { product: 'Bottle Green Floral Vine Crape Saree', place: CHENNAI, paymentMethod: 'upi' },
  {
    product: 'Blush Floral Georgette Fabric',
    quantity: 2,
    place: BENGALURU,
    paymentMethod: 'cod',
    step: 'pack',
  },
  {
    product: 'Blush Floral Georgette Fabric',
    quantity: 1.5,
    place: PUNE,
    house: 3,
    paymentMethod: 'cod',
  },
  // All have the one demo phone, so the order after the refusal waits to be confirmed.
  {
    product: 'Black Cotton Saree with Rust Temple Border',
    place: PUNE,
    paymentMethod: 'cod',
    step: 'refuse',
  },
  { product: 'Saffron Leheriya Kota Dupatta', place: PUNE, paymentMethod: 'cod' },
];

const MEASUREMENTS = {
  'Bust (inches)': '36',
  'Waist (inches)': '30',
  'Shoulder (inches)': '14',
  'Sleeve (inches)': '10',
};

async function requestFor(
  { admin }: Seeding,
  demo: DemoOrder,
  product: Product,
  number: number,
): Promise<OrderRequest> {
  const addOns = demo.withAddOns ? await admin.products.addOns(product._id) : [];
  return {
    cartItems: [
      {
        id: product._id,
        quantity: demo.quantity ?? 1,
        addOns: addOns.map(({ _id }) => ({ id: _id, measurements: MEASUREMENTS })),
      },
    ],
    userName: `Demo Shopper ${number}`,
    userEmail: `demo-shopper-${number}@example.com`,
    userPhone: PLACEHOLDER_PHONE,
    address: { line1: `${demo.house ?? number} Demo Street`, ...demo.place },
    paymentMethod: demo.paymentMethod,
  };
}

async function fulfil(
  { admin }: Seeding,
  { _id, number, status }: StaffOrder,
  step: DemoOrder['step'],
): Promise<void> {
  if (!step) return;
  if (step === 'pack') {
    await admin.today.steps({ step, ids: [_id] });
    return;
  }
  if (status === 'processing')
    await admin.orders.step(_id, {
      step: 'dispatch',
      courier: 'Demo Courier',
      trackingNumber: `DEMO000${number}`,
    });
  const isOnItsWay = status === 'processing' || status === 'in-transit';
  if (step !== 'dispatch' && isOnItsWay) await admin.orders.step(_id, { step });
}

async function askForExchange(
  { orders }: ReturnType<typeof createClient>,
  token: string,
): Promise<void> {
  const { returnWindow, returnRequests } = await orders.byToken(token);
  if (!returnWindow?.lines.length || returnRequests.length > 0) return;
  const reason = 'Demo request: the shade is darker than I expected. May I have a lighter one?';
  await orders.askForReturn(token, { kind: 'exchange', lines: returnWindow.lines, reason });
}

/** One order at each stage. They are placed as a guest's, and their keys keep them from being placed twice. */
export async function seedOrders(seeding: Seeding): Promise<void> {
  const { admin, apiUrl, onProgress } = seeding;
  onProgress('Placing demo orders');
  const guest = createClient({ apiUrl });
  for (const [index, demo] of ORDERS.entries()) {
    const request = await requestFor(
      seeding,
      demo,
      await guest.products.get(demo.product),
      index + 1,
    );
    const { order } = await guest.checkout.placeOrder(request, {
      idempotencyKey: `demo-order-${index + 1}`,
    });
    if (order.can.giveUpiReference)
      await guest.orders.giveUpiReference(order.token, '000000000000');
    await fulfil(seeding, await admin.orders.get(order._id), demo.step);
    if (demo.step === 'deliver') await askForExchange(guest, order.token);
  }
}
