import {
  type Icon,
  IconAddressBook,
  IconBrandWhatsapp,
  IconCategory,
  IconCirclePlus,
  IconDiscount,
  IconFileImport,
  IconHanger,
  IconHome,
  IconHourglass,
  IconLibraryPhoto,
  IconMailExclamation,
  IconMessage,
  IconNeedleThread,
  IconPackage,
  IconPalette,
  IconStack2,
  IconZoomQuestion,
  IconReceiptRupee,
  IconSettings,
  IconShoppingCartPause,
  IconSlideshow,
  IconSpeakerphone,
  IconStar,
  IconTicket,
  IconUser,
  IconUsers,
} from '@tabler/icons-react';
import { paths } from '../../../data/paths';

export interface Destination {
  to: string;
  label: string;
  icon: Icon;
}

export const SIDEBAR: { title?: string; links: Destination[] }[] = [
  {
    links: [
      { to: paths.addProduct, label: 'Add Product', icon: IconCirclePlus },
      { to: paths.products, label: 'Manage Products', icon: IconHanger },
      { to: paths.announcements, label: 'Announcements', icon: IconSpeakerphone },
      { to: paths.banners, label: 'Banners', icon: IconSlideshow },
      { to: paths.categories, label: 'Categories', icon: IconCategory },
      { to: paths.orders, label: 'Orders', icon: IconPackage },
      { to: paths.profile, label: 'Profile', icon: IconUser },
    ],
  },
  {
    title: 'Selling',
    links: [
      { to: paths.overview, label: 'Overview', icon: IconHome },
      { to: paths.sell, label: 'Sell in chat', icon: IconBrandWhatsapp },
      { to: paths.lots, label: 'Lots from photos', icon: IconLibraryPhoto },
      { to: paths.importProducts, label: 'Import', icon: IconFileImport },
      { to: paths.collections, label: 'Collections', icon: IconStack2 },
      { to: paths.addOns, label: 'Add-ons', icon: IconNeedleThread },
      { to: paths.coupons, label: 'Coupons', icon: IconTicket },
      { to: paths.sales, label: 'Sales', icon: IconDiscount },
    ],
  },
  {
    title: 'Customers',
    links: [
      { to: paths.customers, label: 'Customers', icon: IconAddressBook },
      { to: paths.waiters, label: 'Waiting lists', icon: IconHourglass },
      { to: paths.unfinished, label: 'Unfinished payments', icon: IconShoppingCartPause },
      { to: paths.tickets, label: 'Tickets', icon: IconMessage },
      { to: paths.reviews, label: 'Reviews', icon: IconStar },
      { to: paths.missedSearches, label: 'Missed searches', icon: IconZoomQuestion },
      { to: paths.subscribers, label: 'Subscribers', icon: IconUsers },
    ],
  },
  {
    title: 'Shop',
    links: [
      { to: paths.look, label: 'Look of the shop', icon: IconPalette },
      { to: paths.monthEnd, label: 'Month end', icon: IconReceiptRupee },
      { to: paths.mail, label: 'Failed mail', icon: IconMailExclamation },
      { to: paths.settings, label: 'Settings', icon: IconSettings },
    ],
  },
];

export const BOTTOM_BAR: Destination[] = [
  { to: paths.overview, label: 'Overview', icon: IconHome },
  { to: paths.products, label: 'Products', icon: IconHanger },
  { to: paths.sell, label: 'Sell', icon: IconBrandWhatsapp },
  { to: paths.orders, label: 'Orders', icon: IconPackage },
];
