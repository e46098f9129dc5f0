import { PLACEHOLDER_PHONE } from '@pallu/rules';
import { createClient } from '@pallu/sdk';
import type { Seeding } from './seeding';

const PIECE = 'Ivory Sanganeri Rose Vine Cotton Saree';

/** The boutique also resells. One parcel's cash has come, so a margin is due to her. */
export async function seedReseller({ admin, apiUrl }: Seeding): Promise<void> {
  const [boutique] = (await admin.customers.list({ q: 'demo-boutique@example.com' })).items;
  if (!boutique) return;
  const resellerId = boutique._id;
  await admin.customers.update(resellerId, { reseller: { name: 'Demo Boutique', percentOff: 10 } });
  await admin.resellerAccounts.makeLink(resellerId);
  const piece = await createClient({ apiUrl }).products.get(PIECE);
  const { _id, number, status } = await admin.orders.sellInChat(
    {
      resellerId,
      cartItems: [{ id: piece._id, quantity: 1 }],
      userName: 'Demo Buyer of the Boutique',
      userPhone: PLACEHOLDER_PHONE,
      address: { line1: '5 Demo Lane', city: 'Salem', state: 'Tamil Nadu', pincode: '636001' },
      collectAmount: piece.price + 400,
    },
    { idempotencyKey: 'demo-resale' },
  );
  const tracking = { courier: 'Demo Courier', trackingNumber: `DEMO000${number}` };
  if (status === 'processing') await admin.orders.step(_id, { step: 'dispatch', ...tracking });
  await admin.orders.recordPayment(_id, { method: 'cod' }, { idempotencyKey: 'demo-resale' });
}
