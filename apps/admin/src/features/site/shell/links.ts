import { msg, type Phrase } from '@pallu/messages';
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
  label: Phrase;
  icon: Icon;
  /** For a link that an admin may not have. */
  needs?: Permission;
  /** It waits under "More tools" until the shop has used this. */
  feature?: Feature;
}

export interface LinkGroup {
  title?: Phrase;
  links: Destination[];
}

const TODAY: Destination = { to: paths.today, label: msg('Today'), icon: IconHome };
const MESSAGES: Destination = { to: paths.messages, label: msg('Messages'), icon: IconSend };
const PROFILE: Destination = { to: paths.profile, label: msg('Profile'), icon: IconUser };

export const SIDEBAR: LinkGroup[] = [
  {
    links: [
      { to: paths.addProduct, label: msg('Add Product'), icon: IconCirclePlus },
      { to: paths.products, label: msg('Manage Products'), icon: IconHanger },
      { to: paths.announcements, label: msg('Announcements'), icon: IconSpeakerphone },
      { to: paths.banners, label: msg('Banners'), icon: IconSlideshow },
      { to: paths.categories, label: msg('Categories'), icon: IconCategory },
      { to: paths.orders, label: msg('Orders'), icon: IconPackage },
      PROFILE,
    ],
  },
  {
    title: msg('Selling'),
    links: [
      TODAY,
      { ...MESSAGES, feature: 'orders' },
      { to: paths.sell, label: msg('Sell in chat'), icon: IconBrandWhatsapp },
      { to: paths.sales, label: msg('Offers'), icon: IconDiscount, feature: 'sales' },
      { to: paths.coupons, label: msg('Coupons'), icon: IconTicket, feature: 'coupons' },
    ],
  },
  {
    title: msg('Stock'),
    links: [
      { to: paths.lots, label: msg('Lots from photos'), icon: IconLibraryPhoto },
      {
        to: paths.collections,
        label: msg('Collections'),
        icon: IconStack2,
        feature: 'collections',
      },
      { to: paths.addOns, label: msg('Add-ons'), icon: IconNeedleThread, feature: 'addOns' },
      { to: paths.importProducts, label: msg('Import'), icon: IconFileImport, feature: 'imports' },
    ],
  },
  {
    title: msg('Customers'),
    links: [
      { to: paths.customers, label: msg('Customers'), icon: IconAddressBook, feature: 'orders' },
      {
        to: paths.waiters,
        label: msg('Waiting lists'),
        icon: IconHourglass,
        feature: 'waitingLists',
      },
      {
        to: paths.unfinished,
        label: msg('Unfinished payments'),
        icon: IconShoppingCartPause,
        feature: 'unfinishedPayments',
      },
      { to: paths.tickets, label: msg('Tickets'), icon: IconMessage, feature: 'tickets' },
      { to: paths.reviews, label: msg('Reviews'), icon: IconStar, feature: 'reviews' },
      {
        to: paths.missedSearches,
        label: msg('Missed searches'),
        icon: IconZoomQuestion,
        feature: 'missedSearches',
      },
      { to: paths.oldLinks, label: msg('Old links'), icon: IconLink, feature: 'oldLinks' },
      { to: paths.subscribers, label: msg('Subscribers'), icon: IconUsers, feature: 'subscribers' },
    ],
  },
  {
    title: msg('Accounts'),
    links: [
      { to: paths.money, label: msg('Money'), icon: IconCash, feature: 'orders' },
      { to: paths.reports, label: msg('Reports'), icon: IconChartBar, feature: 'orders' },
      { to: paths.monthEnd, label: msg('Month end'), icon: IconReceiptRupee, feature: 'orders' },
    ],
  },
  {
    title: msg('Shop'),
    links: [
      { to: paths.look, label: msg('Look of the shop'), icon: IconPalette },
      { to: paths.team, label: msg('Team'), icon: IconUsersGroup, needs: 'team', feature: 'team' },
      { to: paths.settings, label: msg('Settings'), icon: IconSettings },
    ],
  },
];

/** All that a packer can open. */
export const PACKERS_LINKS: Destination[] = [
  TODAY,
  MESSAGES,
  { to: paths.alerts, label: msg('Alerts'), icon: IconBell },
  PROFILE,
];

export const BOTTOM_BAR: Destination[] = [
  TODAY,
  { to: paths.products, label: msg('Products'), icon: IconHanger },
  { to: paths.sell, label: msg('Sell'), icon: IconBrandWhatsapp },
  { to: paths.orders, label: msg('Orders'), icon: IconPackage },
];
