import { PLACEHOLDER_PHONE } from '@pallu/rules';
import type { SettingsChanges } from '@pallu/sdk/admin';

const ADDRESS = '1 Demo Street, Bengaluru, Karnataka 560001';

export const ANNOUNCEMENTS = [
  'This is a demo shop: nothing is charged or sent',
  'Free shipping on orders over ₹1,000',
  'Use the code WELCOME10 for 10% off',
];

function page(...paragraphs: string[]): string {
  return paragraphs.join('\n\n');
}

export const SETTINGS = {
  shop: { name: 'Pallu Demo', tagline: 'A demo shop of sarees, dupattas and cloth by the metre' },
  contact: {
    email: 'hello@example.com',
    whatsapp: PLACEHOLDER_PHONE,
    address: ADDRESS,
    hours: 'Monday to Saturday, 10 am to 7 pm',
  },
  legal: {
    name: 'Pallu Demo Shop (not a real business)',
    address: ADDRESS,
    state: 'Karnataka',
    // Invented: the check digit is right, but no PAN has O as its holder's type.
    gstin: '29DEMOX0000D1ZP',
    iec: 'DEMOX0000D',
    lut: 'DEMO-LUT-NOT-REAL',
    grievanceOfficer: 'Demo grievance desk',
    grievanceDesignation: 'Grievance officer',
    grievanceEmail: 'grievances@example.com',
    auditedOn: new Date().toISOString().slice(0, 10),
    joinedHelpline: true,
  },
  shipping: {
    zones: [
      {
        name: 'North America and the UK',
        countries: ['US', 'CA', 'GB'],
        fee: 1800,
        byWeight: { grams: 500, fee: 700 },
        days: 10,
        note: 'Import duty, taxes and carrier fees are not included. The recipient pays them.',
      },
      {
        name: 'Australia and Singapore',
        countries: ['AU', 'SG'],
        byQuote: true,
        note: 'Any import duty is the recipient’s to pay.',
      },
    ],
    collectAt: 'At 1 Demo Street, Bengaluru, 10 am to 7 pm.',
    deliveryNote: 'Dispatched in 2 working days, delivered in 4 to 7',
    returnsNote: 'Return unworn pieces within 7 days',
  },
  returns: { windowDays: 7, cutCloth: false, stitched: false },
  cod: { confirmAfterRefusal: true, excludedPincodes: ['744'] },
  delivery: { daysInState: 4, daysElsewhere: 7 },
  tax: { mode: 'gst' },
  // No bank has the handle "example", so a real UPI app cannot pay it.
  payments: { upi: true, upiAddress: 'pallu-demo@example' },
} satisfies SettingsChanges;

/** By the slug of each standard page. */
export const PAGE_TEXTS: Record<string, string | undefined> = {
  _about: page(
    'This is a demo shop. Its products, prices and address are invented, and its pictures are drawn by a computer.',
    'It shows what a small seller of sarees can offer: one-off silks, everyday cottons, kurtas in sizes and cloth by the metre. Fill a cart and place an order; nothing is charged and nothing is sent.',
  ),
  _terms: page(
    'These are sample terms for a demo shop. An order placed here is not a purchase.',
    'Prices are in rupees and include GST. Colours vary a little from screen to screen, and small irregularities are part of handwoven and hand-printed cloth.',
  ),
  _shipping: page(
    'This is a sample policy for a demo shop, which sends no parcels.',
    'Orders are dispatched within 2 working days and reach most of India in 4 to 7. Shipping is ₹99, and free on orders over ₹1,000.',
  ),
  _returns: page(
    'This is a sample policy for a demo shop, which takes no money.',
    'Return an unworn piece with its tags within 7 days of delivery for a full refund. We pay the return postage if the piece is faulty. Cloth cut to length can be returned only if it is faulty.',
  ),
};
