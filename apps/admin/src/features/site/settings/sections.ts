import type { Feature } from '@pallu/sdk';
import {
  type Icon,
  IconAdjustmentsHorizontal,
  IconBuildingStore,
  IconPhone,
  IconRss,
} from '@tabler/icons-react';
import { ZONES_SECTION } from './abroad-section';
import { COD_SECTION } from './cod-section';
import type { Field } from './fields';
import { PARCELS_SECTION } from './parcels-section';
import { PAYMENTS_SECTION } from './payments-section';
import { SHIPPING_SECTION } from './shipping-section';
import { TAX_SECTION } from './tax-section';

export interface Section {
  title: string;
  summary: string;
  icon: Icon;
  /** It is under "More settings" for good, or until the shop has used this. */
  tucked?: true | Feature;
  groups: { title: string; description?: string; needsGateway?: true; fields: Field[] }[];
}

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
            hint: 'New orders and messages are mailed here, if your server sends mail.',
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
  payments: PAYMENTS_SECTION,
  cod: COD_SECTION,
  shipping: SHIPPING_SECTION,
  zones: ZONES_SECTION,
  parcels: PARCELS_SECTION,
  tax: TAX_SECTION,
  catalogue: {
    title: 'Catalogue',
    summary: 'Search spellings, pictures and currencies',
    icon: IconAdjustmentsHorizontal,
    tucked: true,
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
    tucked: true,
    groups: [],
  },
};
