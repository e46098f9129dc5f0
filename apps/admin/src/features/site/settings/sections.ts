import { msg, type Words } from '@pallu/messages';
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
  title: Words;
  summary: Words;
  icon: Icon;
  /** It is under "More settings" for good, or until the shop has used this. */
  tucked?: true | Feature;
  groups: { title: Words; description?: Words; needsGateway?: true; fields: Field[] }[];
}

/** Every setting, by the URL of its page. */
export const SECTIONS: Record<string, Section> = {
  shop: {
    title: msg('Your shop'),
    summary: msg('Name, logo and promo video'),
    icon: IconBuildingStore,
    groups: [
      {
        title: msg('Name'),
        fields: [
          { path: 'shop.name', label: msg('Shop name') },
          {
            path: 'shop.tagline',
            label: msg('Tagline'),
            hint: msg('One line, for search results and link previews.'),
          },
        ],
      },
      {
        title: msg('Logo and video'),
        fields: [
          {
            path: 'shop.logo',
            label: msg('Logo'),
            kind: 'picture',
            hint: msg('Without one, the name is shown as text.'),
          },
          {
            path: 'shop.promoVideo',
            label: msg('Promo video'),
            kind: 'video',
            hint: msg('MP4 or WebM, up to 25 MB. It loops on the home page.'),
          },
        ],
      },
    ],
  },
  contact: {
    title: msg('Contact'),
    summary: msg('WhatsApp, email, address and social links'),
    icon: IconPhone,
    groups: [
      {
        title: msg('How shoppers reach you'),
        description: msg('Whatever is left empty is hidden.'),
        fields: [
          { path: 'contact.whatsapp', label: msg('WhatsApp number'), kind: 'tel' },
          {
            path: 'contact.email',
            label: msg('Email'),
            kind: 'email',
            hint: msg('New orders and messages are mailed here, if your server sends mail.'),
          },
          { path: 'contact.phone', label: msg('Phone'), kind: 'tel' },
          { path: 'contact.address', label: msg('Address'), kind: 'lines' },
          {
            path: 'contact.hours',
            label: msg('Hours'),
            placeholder: msg('e.g. Monday to Saturday, 10 am to 7 pm'),
          },
        ],
      },
      {
        title: msg('Social links'),
        fields: [
          // eslint-disable-next-line pallu/words -- a brand
          { path: 'social.instagram', label: 'Instagram', kind: 'url' },
          // eslint-disable-next-line pallu/words -- a brand
          { path: 'social.facebook', label: 'Facebook', kind: 'url' },
          { path: 'social.youtube', label: 'YouTube', kind: 'url' },
          // eslint-disable-next-line pallu/words -- a brand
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
    title: msg('Catalogue'),
    summary: msg('Search spellings, pictures and currencies'),
    icon: IconAdjustmentsHorizontal,
    tucked: true,
    groups: [
      {
        title: msg('Search'),
        fields: [
          {
            path: 'search.synonyms',
            label: msg('Words that mean the same'),
            kind: 'word-groups',
            hint: msg('One group on each line, with commas between its words.'),
          },
        ],
      },
      {
        title: msg('Pictures'),
        fields: [
          {
            path: 'catalog.maxExtraImages',
            label: msg('Extra images for each product'),
            kind: 'number',
          },
        ],
      },
      {
        title: msg('Other currencies'),
        description: msg(
          'Used only until the day’s rates have been fetched. Every charge is in rupees.',
        ),
        fields: [
          { path: 'fallbackRates.USD', label: msg('One US dollar'), kind: 'money', optional: true },
          { path: 'fallbackRates.EUR', label: msg('One euro'), kind: 'money', optional: true },
          { path: 'fallbackRates.GBP', label: msg('One pound'), kind: 'money', optional: true },
        ],
      },
    ],
  },
  feeds: {
    title: msg('Feeds'),
    summary: msg('Instagram, WhatsApp and Google catalogues'),
    icon: IconRss,
    tucked: true,
    groups: [],
  },
};
