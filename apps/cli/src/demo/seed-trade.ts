import type { ChatSale } from '@pallu/sdk/admin';
import { createClient } from '@pallu/sdk';
import type { Seeding } from './seeding';

const PIECE = 'Ivory Sanganeri Rose Vine Cotton Saree';

const BUYERS: Record<string, Omit<ChatSale, 'cartItems'>> = {
  boutique: {
    userName: 'Demo Boutique Owner',
    businessName: 'Demo Boutique (not a real business)',
    // Invented, as the shop's own is.
    gstin: '33DEMOB0000D1ZM',
    billingAddress: '2 Demo Market, Chennai, Tamil Nadu 600001',
    address: { line1: '3 Demo Street', city: 'Madurai', state: 'Tamil Nadu', pincode: '625001' },
  },
  abroad: {
    userName: 'Demo Shopper Abroad',
    // North America sets 555-0100 to 555-0199 aside for fiction.
    userPhone: '+17325550100',
    address: {
      line1: '4 Demo Avenue',
      city: 'Edison',
      state: 'New Jersey',
      pincode: '08817',
      country: 'US',
    },
  },
};

/** A sale to a boutique and one to New Jersey, each paid and delivered. */
export async function seedTrade({ admin, apiUrl, onProgress }: Seeding): Promise<void> {
  onProgress('Selling to a boutique, and abroad');
  const piece = await createClient({ apiUrl }).products.get(PIECE);
  for (const [kind, buyer] of Object.entries(BUYERS)) {
    const { _id, number, status } = await admin.orders.sellInChat(
      {
        ...buyer,
        cartItems: [{ id: piece._id, quantity: 1 }],
        userEmail: `demo-${kind}@example.com`,
        paidBy: 'upi',
      },
      { idempotencyKey: `demo-${kind}` },
    );
    if (status === 'processing')
      await admin.orders.step(_id, {
        step: 'dispatch',
        courier: 'Demo Courier',
        trackingNumber: `DEMO000${number}`,
      });
    await admin.orders.step(_id, { step: 'deliver' });
  }
}
