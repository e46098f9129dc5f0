import { createClient } from '@pallu/sdk';
import type { Seeding } from './seeding';

const PIECE = 'Ivory Sanganeri Rose Vine Cotton Saree';
const SOLD_OUT = 'Sky Blue Kota Saree with Indigo Ferns';

/** They go by email, since any phone but the demo's own could be somebody's. */
const REGULARS = [
  { name: 'Demo Regular', email: 'demo-regular@example.com', visits: 2 },
  { name: 'Demo Stall Buyer', email: 'demo-stall-buyer@example.com', visits: 1 },
];

/** Customers from a stall, who also wait for a piece that is sold out. The regular has store credit. */
export async function seedCustomers({ admin, apiUrl, onProgress }: Seeding): Promise<void> {
  onProgress('Adding demo customers');
  const guest = createClient({ apiUrl });
  const [piece, soldOut] = [await guest.products.get(PIECE), await guest.products.get(SOLD_OUT)];
  for (const { name, email, visits } of REGULARS) {
    for (let visit = 1; visit <= visits; visit++) {
      const { customerId } = await admin.orders.sellInChat(
        {
          cartItems: [{ id: piece._id, quantity: 1 }],
          userName: name,
          userEmail: email,
          paidBy: 'cash',
          handedOver: true,
        },
        { idempotencyKey: `${email}-${visit}` },
      );
      const gift = { kind: 'goodwill', amount: 300 } as const;
      if (customerId && visit === 2)
        await admin.customers.adjustCredit(customerId, gift, { idempotencyKey: email });
    }
    if (soldOut.stock === 0) await guest.waiters.forProduct(soldOut._id, { email });
  }
}
