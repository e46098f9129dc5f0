import { STANDARD_PAGES } from '@pallu/rules';
import type { Look } from './schemas';

const PRIVACY = `We keep what you give us so that we can serve you: your name, email, phone number and address, your orders, and anything you write to us. We use it to deliver your orders, to answer you and to keep the records that the law asks for.

We pass your name, address and phone number to the courier who brings your parcel. If you pay online, the payment provider takes your card or bank details; we never see them.

This site sets a cookie when you sign in, and keeps your cart, wishlist and currency on your device. It carries no advertising trackers.

If you ask for updates or a sign-in code on WhatsApp, we pass your number and the message to WhatsApp. Reply STOP there to end them.

We send our newsletter only if you ask for it, and you can unsubscribe at any time. You can correct your details or delete your account from your account page. Orders and invoices stay with us after that, as the law requires.`;

/** A new shop's. A stored look takes from here whatever fields were added after it was saved. */
export const DEFAULT_LOOK: Look = {
  theme: 'madder',
  accent: '',
  logo: null,
  logoPatch: true,
  sections: [
    { id: 'banners', type: 'banners', hidden: false },
    { id: 'categories', type: 'categories', hidden: false, title: 'SHOP BY CATEGORIES' },
    { id: 'lot', type: 'lot', hidden: false },
    { id: 'video', type: 'video', hidden: false },
    { id: 'featured', type: 'featured', hidden: false, title: 'FEATURED PRODUCTS' },
    { id: 'benefits', type: 'benefits', hidden: false },
  ],
  menu: [
    { label: 'Home', link: '/', inHeader: false },
    { label: 'Shop', link: '/shop', inHeader: true },
    { label: 'About Us', link: '/about', inHeader: false },
    { label: 'Contact Us', link: '/contact', inHeader: false },
  ],
  benefits: [
    { icon: 'delivery', title: '', detail: '' },
    { icon: 'lock', title: 'Secured Payment', detail: 'with no hidden charges' },
    { icon: 'gift', title: 'Special Gifts', detail: 'on first product order' },
    { icon: 'support', title: 'Support 24/7', detail: 'write to us at any hour' },
  ],
  benefitsConfirmed: false,
  sizeCharts: [
    {
      categoryIds: [],
      note: 'Body measurements in inches, with centimetres below.',
      inInches: true,
      rows: [
        ['Size', 'Bust', 'Waist', 'Hip'],
        ['XS', '32-34', '26-28', '36-38'],
        ['S', '34-36', '28-30', '38-40'],
        ['M', '36-38', '30-32', '40-42'],
        ['L', '38-40', '32-34', '42-44'],
        ['XL', '40-42', '34-36', '44-46'],
      ],
    },
  ],
  pages: STANDARD_PAGES.map(({ slug, title }) => ({
    slug,
    title: title.code,
    blocks: [{ type: 'text', text: slug === '_privacy' ? PRIVACY : '', url: '' }],
  })),
};
