import type { Permission } from '@pallu/rules';
import type { Feature } from '@pallu/sdk';
import {
  type Icon,
  IconAddressBook,
  IconBell,
  IconBrandWhatsapp,
  IconCash,
  IconCategory,
  IconChartBar,
  IconCirclePlus,
  IconDiscount,
  IconFileImport,
  IconHanger,
  IconHome,
  IconHourglass,
  IconLibraryPhoto,
  IconMessage,
  IconNeedleThread,
  IconPackage,
  IconPalette,
  IconStack2,
  IconLink,
  IconZoomQuestion,
  IconReceiptRupee,
  IconSend,
  IconSettings,
  IconShoppingCartPause,
  IconSlideshow,
  IconSpeakerphone,
  IconStar,
  IconTicket,
  IconUser,
  IconUsers,
  IconUsersGroup,
} from '@tabler/icons-react';
import { paths } from '../../../data/paths';

export interface Destination {
  to: string;
  label: string;
  icon: Icon;
  /** For a link that an admin may not have. */
  needs?: Permission;
  /** It waits under "More tools" until the shop has used this. */
  feature?: Feature;
}

export interface LinkGroup {
  title?: string;
  links: Destination[];
}

const TODAY: Destination = { to: paths.today, label: 'Today', icon: IconHome };
const MESSAGES: Destination = { to: paths.messages, label: 'Messages', icon: IconSend };
const PROFILE: Destination = { to: paths.profile, label: 'Profile', icon: IconUser };

export const SIDEBAR: LinkGroup[] = [
  {
    links: [
      { to: paths.addProduct, label: 'Add Product', icon: IconCirclePlus },
      { to: paths.products, label: 'Manage Products', icon: IconHanger },
      { to: paths.announcements, label: 'Announcements', icon: IconSpeakerphone },
      { to: paths.banners, label: 'Banners', icon: IconSlideshow },
      { to: paths.categories, label: 'Categories', icon: IconCategory },
      { to: paths.orders, label: 'Orders', icon: IconPackage },
      PROFILE,
    ],
  },
  {
    title: 'Selling',
    links: [
      TODAY,
      { ...MESSAGES, feature: 'orders' },
      { to: paths.sell, label: 'Sell in chat', icon: IconBrandWhatsapp },
      { to: paths.sales, label: 'Sales', icon: IconDiscount, feature: 'sales' },
      { to: paths.coupons, label: 'Coupons', icon: IconTicket, feature: 'coupons' },
    ],
  },
  {
    title: 'Stock',
    links: [
      { to: paths.lots, label: 'Lots from photos', icon: IconLibraryPhoto },
      { to: paths.collections, label: 'Collections', icon: IconStack2, feature: 'collections' },
      { to: paths.addOns, label: 'Add-ons', icon: IconNeedleThread, feature: 'addOns' },
      { to: paths.importProducts, label: 'Import', icon: IconFileImport, feature: 'imports' },
    ],
  },
  {
    title: 'Customers',
    links: [
      { to: paths.customers, label: 'Customers', icon: IconAddressBook, feature: 'orders' },
      { to: paths.waiters, label: 'Waiting lists', icon: IconHourglass, feature: 'waitingLists' },
      {
        to: paths.unfinished,
        label: 'Unfinished payments',
        icon: IconShoppingCartPause,
        feature: 'unfinishedPayments',
      },
      { to: paths.tickets, label: 'Tickets', icon: IconMessage, feature: 'tickets' },
      { to: paths.reviews, label: 'Reviews', icon: IconStar, feature: 'reviews' },
      {
        to: paths.missedSearches,
        label: 'Missed searches',
        icon: IconZoomQuestion,
        feature: 'missedSearches',
      },
      { to: paths.oldLinks, label: 'Old links', icon: IconLink, feature: 'oldLinks' },
      { to: paths.subscribers, label: 'Subscribers', icon: IconUsers, feature: 'subscribers' },
    ],
  },
  {
    title: 'Accounts',
    links: [
      { to: paths.money, label: 'Money', icon: IconCash, feature: 'orders' },
      { to: paths.reports, label: 'Reports', icon: IconChartBar, feature: 'orders' },
      { to: paths.monthEnd, label: 'Month end', icon: IconReceiptRupee, feature: 'orders' },
    ],
  },
  {
    title: 'Shop',
    links: [
      { to: paths.look, label: 'Look of the shop', icon: IconPalette },
      { to: paths.team, label: 'Team', icon: IconUsersGroup, needs: 'team', feature: 'team' },
      { to: paths.settings, label: 'Settings', icon: IconSettings },
    ],
  },
];

/** All that a packer can open. */
export const PACKERS_LINKS: Destination[] = [
  TODAY,
  MESSAGES,
  { to: paths.alerts, label: 'Alerts', icon: IconBell },
  PROFILE,
];

export const BOTTOM_BAR: Destination[] = [
  TODAY,
  { to: paths.products, label: 'Products', icon: IconHanger },
  { to: paths.sell, label: 'Sell', icon: IconBrandWhatsapp },
  { to: paths.orders, label: 'Orders', icon: IconPackage },
];
