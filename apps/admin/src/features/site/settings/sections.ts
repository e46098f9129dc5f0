import { STATES } from '@pallu/rules';
import {
  type Icon,
  IconAdjustmentsHorizontal,
  IconBuildingStore,
  IconCash,
  IconFileText,
  IconPhone,
  IconReceiptTax,
  IconRss,
  IconTruckDelivery,
} from '@tabler/icons-react';
import { ZONES_SECTION } from './abroad-section';
import { COD_SECTION } from './cod-section';
import type { Field, SettingValues } from './fields';
import { PARCELS_SECTION } from './parcels-section';

export interface Section {
  title: string;
  summary: string;
  icon: Icon;
  groups: { title: string; description?: string; fields: Field[] }[];
}

const STATE_OPTIONS = {
  '': 'Choose',
  ...Object.fromEntries(STATES.map(({ name }) => [name, name])),
};

const takesCod = (values: SettingValues): boolean => values['payments.cod'] === true;
const takesUpi = (values: SettingValues): boolean => values['payments.upi'] === true;

/** Every setting, by the URL of its page. */
export const SECTIONS: Record<string, Section> = {
  shop: {
    title: 'Your shop',
    summary: 'Name, logo and promo video',
    icon: IconBuildingStore,
    groups: [
      {
        title: 'Name',
        fields: [
          { path: 'shop.name', label: 'Shop name' },
          {
            path: 'shop.tagline',
            label: 'Tagline',
            hint: 'One line, for search results and link previews.',
          },
        ],
      },
      {
        title: 'Logo and video',
        fields: [
          {
            path: 'shop.logo',
            label: 'Logo',
            kind: 'picture',
            hint: 'Without one, the name is set in type.',
          },
          {
            path: 'shop.promoVideo',
            label: 'Promo video',
            kind: 'video',
            hint: 'MP4 or WebM, up to 25 MB. It loops on the home page.',
          },
        ],
      },
    ],
  },
  contact: {
    title: 'Contact',
    summary: 'WhatsApp, email, address and social links',
    icon: IconPhone,
    groups: [
      {
        title: 'How shoppers reach you',
        description: 'Whatever is left empty is hidden.',
        fields: [
          { path: 'contact.whatsapp', label: 'WhatsApp number', kind: 'tel' },
          {
            path: 'contact.email',
            label: 'Email',
            kind: 'email',
            hint: 'New orders and messages are mailed here.',
          },
          { path: 'contact.phone', label: 'Phone', kind: 'tel' },
          { path: 'contact.address', label: 'Address', kind: 'lines' },
          {
            path: 'contact.hours',
            label: 'Hours',
            placeholder: 'e.g. Monday to Saturday, 10 am to 7 pm',
          },
        ],
      },
      {
        title: 'Social links',
        fields: [
          { path: 'social.instagram', label: 'Instagram', kind: 'url' },
          { path: 'social.facebook', label: 'Facebook', kind: 'url' },
          { path: 'social.youtube', label: 'YouTube', kind: 'url' },
          { path: 'social.pinterest', label: 'Pinterest', kind: 'url' },
        ],
      },
    ],
  },
  payments: {
    title: 'Payments',
    summary: 'Cash on delivery, UPI and Razorpay',
    icon: IconCash,
    groups: [
      {
        title: 'Cash on delivery',
        fields: [
          { path: 'payments.cod', label: 'Take cash on delivery', kind: 'switch' },
          { path: 'payments.codFee', label: 'Fee', kind: 'money', shownWhen: takesCod },
          {
            path: 'payments.codLimit',
            label: 'Only for orders up to',
            kind: 'money',
            optional: true,
            placeholder: 'No limit',
            shownWhen: takesCod,
          },
        ],
      },
      {
        title: 'UPI, straight to your account',
        description:
          'No gateway and no fee. The shopper pays your QR code, and you confirm once the money is in.',
        fields: [
          { path: 'payments.upi', label: 'Take UPI', kind: 'switch' },
          {
            path: 'payments.upiAddress',
            label: 'UPI address',
            placeholder: 'name@bank',
            shownWhen: takesUpi,
          },
          {
            path: 'payments.upiHoldHours',
            label: 'Hours that an unpaid order keeps its pieces',
            kind: 'number',
            shownWhen: takesUpi,
          },
        ],
      },
      {
        title: 'Razorpay',
        description: 'Cards, UPI and net banking, confirmed by themselves.',
        fields: [
          { path: 'payments.razorpay', label: 'Take payments through Razorpay', kind: 'switch' },
        ],
      },
    ],
  },
  cod: COD_SECTION,
  shipping: {
    title: 'Shipping',
    summary: 'Your fee, and when it is free',
    icon: IconTruckDelivery,
    groups: [
      {
        title: 'Days to the door',
        description: 'With these, a product’s page gives a date for the shopper’s PIN code.',
        fields: [
          { path: 'delivery.daysInState', label: 'In your state', kind: 'number', optional: true },
          { path: 'delivery.daysElsewhere', label: 'Elsewhere', kind: 'number', optional: true },
        ],
      },
      {
        title: 'Fee',
        fields: [
          { path: 'shipping.fee', label: 'Shipping fee', kind: 'money' },
          {
            path: 'shipping.freeAbove',
            label: 'Free above',
            kind: 'money',
            optional: true,
            placeholder: 'Never free',
            hint: 'Counted after discounts.',
          },
        ],
      },
      {
        title: 'Beside the buy button',
        fields: [
          {
            path: 'shipping.deliveryNote',
            label: 'Delivery',
            placeholder: 'e.g. Sent within 2 working days',
          },
          {
            path: 'shipping.returnsNote',
            label: 'Returns',
            placeholder: 'e.g. Returns within 7 days of delivery',
          },
        ],
      },
      {
        title: 'Requests to return or exchange',
        description: 'A customer asks on the order page, and you accept or decline.',
        fields: [
          {
            path: 'returns.windowDays',
            label: 'Days after a parcel arrives',
            kind: 'number',
            hint: 'With 0, customers write to you instead.',
          },
          {
            path: 'returns.cutCloth',
            label: 'Cut cloth can come back',
            kind: 'switch',
            shownWhen: (values) => Number(values['returns.windowDays']) > 0,
          },
          {
            path: 'returns.stitched',
            label: 'Stitched pieces can come back',
            kind: 'switch',
            shownWhen: (values) => Number(values['returns.windowDays']) > 0,
          },
        ],
      },
    ],
  },
  zones: ZONES_SECTION,
  parcels: PARCELS_SECTION,
  tax: {
    title: 'Business and tax',
    summary: 'Legal details, GST and its rates',
    icon: IconReceiptTax,
    groups: [
      {
        title: 'Your business',
        description: 'Shown in the shop, and printed on invoices and receipts.',
        fields: [
          { path: 'legal.name', label: 'Legal name' },
          { path: 'legal.address', label: 'Business address', kind: 'lines' },
          { path: 'legal.state', label: 'State', options: STATE_OPTIONS },
        ],
      },
      {
        title: 'Tax',
        description: 'Only a seller who is registered may collect GST.',
        fields: [
          {
            path: 'tax.mode',
            label: 'Tax on orders',
            options: {
              none: 'None',
              gst: 'GST, included in prices',
              flat: 'A percentage, added on top',
            },
          },
          {
            path: 'legal.gstin',
            label: 'GSTIN',
            shownWhen: (values) => values['tax.mode'] === 'gst' || values['legal.gstin'] !== '',
          },
          {
            path: 'tax.flatPercent',
            label: 'Percentage',
            kind: 'number',
            shownWhen: (values) => values['tax.mode'] === 'flat',
          },
        ],
      },
      {
        title: 'Grievance officer',
        description: 'An online shop must name someone for complaints. It can be you.',
        fields: [
          { path: 'legal.grievanceOfficer', label: 'Officer’s name' },
          {
            path: 'legal.grievanceDesignation',
            label: 'Designation',
            placeholder: 'e.g. Proprietor',
          },
          { path: 'legal.grievanceEmail', label: 'Officer’s email', kind: 'email' },
          { path: 'legal.grievancePhone', label: 'Officer’s phone', kind: 'tel' },
        ],
      },
    ],
  },
  pages: {
    title: 'Pages',
    summary: 'About, returns, shipping, terms and privacy',
    icon: IconFileText,
    groups: [
      {
        title: 'Your own words',
        description:
          'Plain text, with an empty line between paragraphs. An empty page is left out of the shop.',
        fields: [
          { path: 'pages.about', label: 'About us', kind: 'lines' },
          { path: 'pages.returns', label: 'Returns and refunds', kind: 'lines' },
          { path: 'pages.shipping', label: 'Shipping policy', kind: 'lines' },
          { path: 'pages.terms', label: 'Terms', kind: 'lines' },
          { path: 'pages.privacy', label: 'Privacy policy', kind: 'lines' },
        ],
      },
    ],
  },
  catalogue: {
    title: 'Catalogue',
    summary: 'Search spellings, pictures and currencies',
    icon: IconAdjustmentsHorizontal,
    groups: [
      {
        title: 'Search',
        fields: [
          {
            path: 'search.synonyms',
            label: 'Words that mean the same',
            kind: 'word-groups',
            hint: 'One group on each line, with commas between its words.',
          },
        ],
      },
      {
        title: 'Pictures',
        fields: [
          {
            path: 'catalog.maxExtraImages',
            label: 'Extra images for each product',
            kind: 'number',
          },
        ],
      },
      {
        title: 'Other currencies',
        description:
          'Used only until the day’s rates have been fetched. Every charge is in rupees.',
        fields: [
          { path: 'fallbackRates.USD', label: 'One US dollar', kind: 'money', optional: true },
          { path: 'fallbackRates.EUR', label: 'One euro', kind: 'money', optional: true },
          { path: 'fallbackRates.GBP', label: 'One pound', kind: 'money', optional: true },
        ],
      },
    ],
  },
  feeds: {
    title: 'Feeds',
    summary: 'Instagram, WhatsApp and Google catalogues',
    icon: IconRss,
    groups: [],
  },
};
