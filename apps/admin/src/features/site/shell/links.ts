import { msg, type Phrase } from '@pallu/messages';
import { may, type Permission, type Role } from '@pallu/rules';
import {
  type Icon,
  IconAddressBook,
  IconBell,
  IconBrandWhatsapp,
  IconCash,
  IconCategory,
  IconCirclePlus,
  IconDiscount,
  IconHanger,
  IconHome,
  IconPackage,
  IconPalette,
  IconSend,
  IconSettings,
  IconSlideshow,
  IconSpeakerphone,
  IconStack2,
  IconUser,
} from '@tabler/icons-react';
import { paths } from '../../../data/paths';

export interface Tab {
  to: string;
  label: Phrase;
  /** For a page that an admin may not open. */
  needs?: Permission;
}

export interface Place extends Tab {
  icon: Icon;
  /** Its pages, where it has several. The first is its own. */
  tabs?: Tab[];
}

function place(label: Phrase, icon: Icon, ...tabs: [Tab, ...Tab[]]): Place {
  return { to: tabs[0].to, label, icon, tabs };
}

const TODAY: Place = { to: paths.today, label: msg('Today'), icon: IconHome };
const MESSAGES: Place = { to: paths.messages, label: msg('Messages'), icon: IconSend };
const ORDERS: Place = { to: paths.orders, label: msg('Orders'), icon: IconPackage };
const PROFILE: Place = { to: paths.profile, label: msg('Profile'), icon: IconUser };
const SELL = place(
  msg('Sell'),
  IconBrandWhatsapp,
  { to: paths.sell, label: msg('Sell in chat') },
  { to: paths.lives, label: msg('Lives') },
  { to: paths.counter, label: msg('Counter') },
  { to: paths.unfinished, label: msg('Unfinished payments') },
);

/** It is the same every day. A new feature is one more tab, never one more place. */
const MENU: Place[][] = [
  [
    { to: paths.addProduct, label: msg('Add Product'), icon: IconCirclePlus },
    { to: paths.products, label: msg('Manage Products'), icon: IconHanger },
    { to: paths.announcements, label: msg('Announcements'), icon: IconSpeakerphone },
    { to: paths.banners, label: msg('Banners'), icon: IconSlideshow },
    { to: paths.categories, label: msg('Categories'), icon: IconCategory },
    ORDERS,
    PROFILE,
  ],
  [
    TODAY,
    SELL,
    place(
      msg('Customers'),
      IconAddressBook,
      { to: paths.customers, label: msg('Customers') },
      MESSAGES,
      { to: paths.tickets, label: msg('Tickets') },
      { to: paths.reviews, label: msg('Reviews') },
      { to: paths.waiters, label: msg('Waiting lists') },
    ),
    place(
      msg('Stock'),
      IconStack2,
      { to: paths.lots, label: msg('Lots from photos') },
      { to: paths.collections, label: msg('Collections') },
      { to: paths.addOns, label: msg('Add-ons') },
      { to: paths.countStock, label: msg('Count stock') },
      { to: paths.importProducts, label: msg('Import') },
    ),
    place(
      msg('Marketing'),
      IconDiscount,
      { to: paths.sales, label: msg('Offers') },
      { to: paths.coupons, label: msg('Coupons') },
      { to: paths.broadcasts, label: msg('Tell customers') },
      { to: paths.subscribers, label: msg('Subscribers') },
      { to: paths.missedSearches, label: msg('Missed searches') },
      { to: paths.oldLinks, label: msg('Old links') },
    ),
    place(
      msg('Money'),
      IconCash,
      { to: paths.money, label: msg('Money') },
      { to: paths.reports, label: msg('Reports') },
      { to: paths.monthEnd, label: msg('Month end, GST') },
    ),
    { to: paths.look, label: msg('Look of the shop'), icon: IconPalette },
    place(
      msg('Settings'),
      IconSettings,
      { to: paths.settings, label: msg('Settings') },
      { to: paths.team, label: msg('Team'), needs: 'team' },
      { to: paths.developers, label: msg('Developers'), needs: 'team' },
    ),
  ],
];

/** All that a packer can open. */
export const PACKERS_LINKS: Place[] = [
  TODAY,
  MESSAGES,
  { to: paths.alerts, label: msg('Alerts'), icon: IconBell },
  PROFILE,
];

const BOTTOM_BAR: Place[] = [
  TODAY,
  { to: paths.products, label: msg('Products'), icon: IconHanger },
  SELL,
  ORDERS,
];

/** The groups of the menu, and the bar under the thumb. */
export function linksFor(role: Role | undefined): { menu: Place[][]; bar: Place[] } {
  if (role === 'packer') return { menu: [PACKERS_LINKS], bar: PACKERS_LINKS };
  const allowed = (each: Place): Place => ({
    ...each,
    tabs: each.tabs?.filter(({ needs }) => !needs || may(role, needs)),
  });
  return { menu: MENU.map((group) => group.map(allowed)), bar: BOTTOM_BAR };
}

export function isWithin({ to, tabs = [] }: Place, pathname: string): boolean {
  return [to, ...tabs.map((tab) => tab.to)].some((each) => `${pathname}/`.startsWith(`${each}/`));
}
