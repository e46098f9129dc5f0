import { paginate, type OrderRequest } from '@pallu/sdk';

export const OWNER = { email: 'owner@example.com', password: 'a password for tests' };

export function orderOf(
  productIds: string[],
  paymentMethod: 'cod' | 'razorpay' = 'cod',
): OrderRequest {
  return {
    cartItems: productIds.map((id) => ({ id, quantity: 1 })),
    userName: 'Test Buyer',
    userEmail: 'buyer@example.com',
    userPhone: '9876543210',
    address: { line1: '1 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
    paymentMethod,
  };
}

export const GST = {
  legal: { state: 'Telangana', gstin: '36AAAAA0000A1Z3' },
  tax: { mode: 'gst' },
};

export async function all<Item>(fetchPage: Parameters<typeof paginate<Item>>[0]): Promise<Item[]> {
  const items = [];
  for await (const item of paginate(fetchPage)) items.push(item);
  return items;
}
