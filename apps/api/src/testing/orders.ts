import { toPaise } from '@pallu/rules';
import Papa from 'papaparse';
import { expect } from 'vitest';
import type { Reader } from '../platform/db';
import { ok, type Answer } from './caller';
import type { TestShop } from './shop';

type Body = Answer['body'];

export const BUYER = {
  userName: 'Test Buyer',
  userEmail: 'buyer@example.com',
  userPhone: '9876543210',
};
export const IN_TELANGANA = {
  line1: '1 Test Road',
  city: 'Hyderabad',
  state: 'Telangana',
  pincode: '500001',
};
export const IN_KARNATAKA = {
  line1: '2 Test Road',
  city: 'Mysuru',
  state: 'Karnataka',
  pincode: '570001',
};

export const IN_NEW_JERSEY = {
  line1: '4 Test Avenue',
  city: 'Edison',
  state: 'NJ',
  pincode: '08817',
  country: 'US',
};

/** Registered in Karnataka. */
export const BOUTIQUE = {
  gstin: '29AABCR1718E1ZL',
  businessName: 'Example Traders',
  billingAddress: '5 Test Market, Bengaluru, Karnataka 560001',
};

/** Settings of a seller who is registered in Telangana, with an invented GSTIN. */
export const GST_SELLER = {
  legal: {
    name: 'Test Weaves',
    address: '3 Test Road, Hyderabad 500002',
    state: 'Telangana',
    gstin: '36AAAAA0000A1Z3',
  },
  tax: { mode: 'gst' },
};

/** One of each product, unless an entry is a cart item already. */
export function cartOf(products: Body[]) {
  return products.map((product) => (product._id ? { id: product._id, quantity: 1 } : product));
}

/** A guest's cash-on-delivery order, unless told otherwise. */
export function orderBody(products: Body[], fields: object = {}) {
  return {
    ...BUYER,
    address: IN_TELANGANA,
    paymentMethod: 'cod',
    cartItems: cartOf(products),
    ...fields,
  };
}

/** What shoppers and the seller do to orders, over plain HTTP. */
export function orderActions(shop: TestShop) {
  const tryOrder = (products: Body[], fields?: object) =>
    shop.guest.post('/api/checkout/orders', orderBody(products, fields));
  const reread = (order: Body) => ok(shop.owner.get(`/api/orders/${order._id}`));
  const act = (order: Body, action: string, body?: object) =>
    shop.owner.post(`/api/orders/${order._id}/${action}`, body);
  const checkOut = (products: Body[], fields?: object) =>
    ok(tryOrder(products, { paymentMethod: 'razorpay', ...fields }));
  return {
    tryOrder,
    reread,
    act,
    /** Gives the order and its payment link. */
    checkOut,
    place: async (products: Body[], fields?: object) =>
      (await ok(tryOrder(products, fields))).order,
    quote: (products: Body[], fields?: object) =>
      shop.guest.post('/api/checkout/quote', { cartItems: cartOf(products), ...fields }),
    configure: (settings: object) => ok(shop.owner.patch('/api/settings', settings)),

    async buyOnline(products: Body[], fields?: object) {
      const { order, paymentLink } = await checkOut(products, fields);
      await shop.gateway.pay(paymentLink.id);
      return reread(order);
    },

    async steps(order: Body, ...steps: string[]) {
      for (const step of steps) await ok(act(order, 'steps', { step }));
      return reread(order);
    },

    async csv(path: string) {
      const text = String(await ok(shop.owner.get(path))).replace(/^\uFEFF/, '');
      return Papa.parse<Record<string, Body>>(text, {
        header: true,
        skipEmptyLines: true,
        dynamicTyping: true,
      }).data;
    },

    async mailAbout(order: Body, to: string) {
      await shop.runJobs();
      return shop.inbox.messages({ to, subject: new RegExp(`order ${order.number} `, 'i') });
    },
  };
}

export async function expectStockToEqualItsLedger(db: Reader) {
  const levels = await db
    .selectFrom('stockLevels')
    .leftJoin('stockMovements', 'stockMovements.variantId', 'stockLevels.variantId')
    .select(({ fn }) => ['quantity', fn.sum<number | null>('change').as('ledger')])
    .groupBy(['stockLevels.variantId', 'quantity'])
    .execute();
  expect(levels.length).toBeGreaterThan(0);
  expect(levels.filter(({ quantity, ledger }) => quantity !== (ledger ?? 0))).toEqual([]);
}

/** Invoices less credit notes, in paise. */
export function netOf(documents: { kind: string; total: number }[]): number {
  return documents.reduce(
    (net, { kind, total }) => net + toPaise(kind === 'credit-note' ? -total : total),
    0,
  );
}
