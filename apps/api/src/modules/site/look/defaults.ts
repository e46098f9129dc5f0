import type { Look } from './schemas';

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
  pages: [],
};
