/* eslint-disable pallu/words -- the API's description */
import type { Guide } from '../../platform/http';

const INTRODUCTION = `Money is in rupees and length in metres. Times are ISO 8601, in UTC.

Send an API key as \`Authorization: Bearer\`. The shop's owner makes one under Settings, Developers.
Where staff or a key call, an unknown field or filter is refused by name.`;

const group = (name: string, description: string, paths: string): Guide['groups'][number] => ({
  name,
  description,
  paths: new RegExp(`^/(api/)?(${paths.replaceAll(' ', '|')})(/|$)`),
});

const GROUPS = [
  group(
    'Products',
    'The catalogue, its stock and its reviews.',
    'products stock stock-counts categories aisles collections add-ons uploads media lots lot-pages share missed-searches waiters reviews feeds',
  ),
  group(
    'Checkout',
    'What a shopper calls to buy, and to follow her order by its token.',
    'checkout orders/by-token orders/track pincodes countries rates',
  ),
  group('Orders', "The seller's side of an order.", 'orders addresses today'),
  group(
    'Parcels',
    'Booking a courier, and the cash that it collects.',
    'bookings remittances courier',
  ),
  group(
    'Events',
    'Keys, the event feed and webhooks, for other programs.',
    'keys events webhook-endpoints',
  ),
  group(
    'Customers',
    'Their records, and messages to and from them.',
    'customers resellers newsletter contact tickets broadcasts',
  ),
  group('Offers', 'Coupons and price cuts.', 'coupons sales'),
  group(
    'Lives and counter',
    'Selling in a live video, in the shop and at a stall.',
    'lives live-pages counter stalls tags',
  ),
  group(
    'Money',
    'Payments to confirm, reports and tax.',
    'payments money earnings reports tax-rates',
  ),
  group(
    'Imports',
    'Moving in from sheets and other shops.',
    'imports moves past-orders redirects old-links',
  ),
  group(
    'Accounts',
    'Signing in, carts and wishlists, and the staff.',
    'auth users invitations activity passkeys team',
  ),
  group('Outside services', 'What the gateway, the courier and WhatsApp call.', 'webhooks'),
  group('Shop', 'Its settings, its look and its health.', '.*'),
];

const cartItems = [{ id: 'PRODUCT_ID', quantity: 1 }];
const buyer = {
  userName: 'Demo Shopper',
  userEmail: 'shopper@example.com',
  userPhone: '9876543210',
  address: { line1: '1 Demo Street', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
};

/** A test sends them in this order, with real ids. */
const EXAMPLES = {
  createKey: { name: 'Order sync', permissions: ['orders'] },
  createProduct: {
    name: 'Demo Ikat Kurta',
    category: 'Cotton',
    optionNames: ['Size'],
    variants: [
      { options: ['M'], sku: 'IKAT-M', price: 1450, stock: 3 },
      { options: ['L'], sku: 'IKAT-L', price: 1550, stock: 2 },
    ],
  },
  updateProduct: { variants: [{ title: 'L', regularPrice: 1500 }] },
  setStock: {
    items: [
      { sku: 'IKAT-M', onHand: 5 },
      { sku: 'IKAT-L', adjust: -1 },
    ],
  },
  createCoupon: { code: 'PONGAL10', kind: 'percent', value: 10 },
  getQuote: { cartItems, paymentMethod: 'cod' },
  placeOrder: { cartItems, ...buyer, paymentMethod: 'cod', expectedTotal: 2000 },
  takeOrderStep: { step: 'dispatch', courier: 'India Post', trackingNumber: 'EK123456785IN' },
  recordPayment: { method: 'cod', amount: 2000 },
  refundOrder: { amount: 200, purpose: 'goodwill' },
};

export function guideFor(apiUrl: string): Guide {
  return { apiUrl, introduction: INTRODUCTION, groups: GROUPS, examples: EXAMPLES };
}
