import { msg } from '@pallu/messages';
import { STANDARD_PAGES } from '@pallu/rules';
import type { Look } from './schemas';

// These are stored as her own texts. Until she changes one, shoppers get it from the catalogues.

const PRIVACY = msg(
  'We keep what you give us so that we can serve you: your name, email, phone number and address, your orders, and anything you write to us. We use it to deliver your orders, to answer you and to keep the records that the law asks for.\n\nWe pass your name, address and phone number to the courier who brings your parcel. If you pay online, the payment provider takes your card or bank details; we never see them.\n\nThis site sets a cookie when you sign in, and keeps your cart, wishlist and currency on your device. It carries no advertising trackers.\n\nIf you ask for updates or a sign-in code on WhatsApp, we pass your number and the message to WhatsApp. Reply STOP there to end them.\n\nWe send our newsletter only if you ask for it, and you can unsubscribe at any time. You can correct your details or delete your account from your account page. Orders and invoices stay with us after that, as the law requires.',
).code;

/** A new shop's. A stored look takes from here whatever fields were added after it was saved. */
export const DEFAULT_LOOK: Look = {
  theme: 'madder',
  accent: '',
  logo: null,
  logoPatch: true,
  wholeRupees: false,
  sections: [
    { id: 'banners', type: 'banners', hidden: false },
    { id: 'categories', type: 'categories', hidden: false, title: msg('SHOP BY CATEGORIES').code },
    { id: 'lot', type: 'lot', hidden: false },
    { id: 'video', type: 'video', hidden: false },
    { id: 'featured', type: 'featured', hidden: false, title: msg('FEATURED PRODUCTS').code },
    { id: 'benefits', type: 'benefits', hidden: false },
  ],
  menu: [
    { label: msg('Home').code, link: '/', inHeader: false },
    { label: msg('Shop').code, link: '/shop', inHeader: true },
    { label: msg('About Us').code, link: '/about', inHeader: false },
    { label: msg('Contact Us').code, link: '/contact', inHeader: false },
  ],
  benefits: [
    { icon: 'delivery', title: '', detail: '' },
    {
      icon: 'lock',
      title: msg('Secured Payment').code,
      detail: msg('with no hidden charges').code,
    },
    { icon: 'gift', title: msg('Special Gifts').code, detail: msg('on first product order').code },
    {
      icon: 'support',
      title: msg('Support 24/7').code,
      detail: msg('write to us at any hour').code,
    },
  ],
  benefitsConfirmed: false,
  sizeCharts: [
    {
      categoryIds: [],
      note: msg('Body measurements in inches, with centimetres below.').code,
      inInches: true,
      rows: [
        [msg('Size'), msg('Bust'), msg('Waist'), msg('Hip')].map(({ code }) => code),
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
