/* eslint-disable pallu/words -- The router's own keys look like words. */
import { LoadingState } from '@pallu/ui';
import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom';
import { paths } from '../data/paths';
import { AdminArea } from '../routes/AdminArea';
import { AdminIndex } from '../routes/AdminIndex';
import { CrashPage } from '../routes/CrashPage';
import { LoginPage } from '../routes/LoginPage';
import { NotFoundPage } from '../routes/NotFoundPage';

/** A route whose code is fetched when it is first opened. */
function page<Name extends string>(
  path: string,
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): RouteObject {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

const adminPages = [
  page('add/:originalId?', 'AddProductPage', () => import('../routes/AddProductPage')),
  page('manage', 'ProductsPage', () => import('../routes/ProductsPage')),
  page('edit/:productId', 'EditProductPage', () => import('../routes/EditProductPage')),
  page('announcements', 'AnnouncementsPage', () => import('../routes/AnnouncementsPage')),
  page('carousel', 'BannersPage', () => import('../routes/BannersPage')),
  page('circle', 'CategoriesPage', () => import('../routes/CategoriesPage')),
  page('collections', 'CollectionsPage', () => import('../routes/CollectionsPage')),
  page('look', 'LookPage', () => import('../routes/LookPage')),
  page('searches', 'MissedSearchesPage', () => import('../routes/MissedSearchesPage')),
  page('profile', 'ProfilePage', () => import('../routes/ProfilePage')),
  page('orders', 'OrdersPage', () => import('../routes/OrdersPage')),
  page('orders/:orderId', 'OrderPage', () => import('../routes/OrderPage')),
  page('today', 'TodayPage', () => import('../routes/TodayPage')),
  page('money', 'MoneyPage', () => import('../routes/MoneyPage')),
  page('courier-cash', 'CourierCashPage', () => import('../routes/CourierCashPage')),
  page('team', 'TeamPage', () => import('../routes/TeamPage')),
  page('reports', 'ReportsPage', () => import('../routes/ReportsPage')),
  { path: 'overview', element: <Navigate replace to={paths.reports} /> },
  page('sell', 'SellPage', () => import('../routes/SellPage')),
  page('sell/:productId', 'SellProductPage', () => import('../routes/SellProductPage')),
  page('coupons', 'CouponsPage', () => import('../routes/CouponsPage')),
  page('month-end', 'MonthEndPage', () => import('../routes/MonthEndPage')),
  page('messages', 'MessagesPage', () => import('../routes/MessagesPage')),
  page('whatsapp', 'WhatsAppPage', () => import('../routes/WhatsAppPage')),
  page('alerts', 'AlertsPage', () => import('../routes/AlertsPage')),
  page('connections', 'ConnectionsPage', () => import('../routes/ConnectionsPage')),
  page('mail', 'MailPage', () => import('../routes/MailPage')),
  page('add-ons', 'AddOnsPage', () => import('../routes/AddOnsPage')),
  page('sales', 'PromotionsPage', () => import('../routes/PromotionsPage')),
  page('import', 'ImportPage', () => import('../routes/ImportPage')),
  page('past-orders', 'PastOrdersPage', () => import('../routes/PastOrdersPage')),
  page('languages', 'LanguagesPage', () => import('../routes/LanguagesPage')),
  page('links', 'OldLinksPage', () => import('../routes/OldLinksPage')),
  page('lots', 'LotsPage', () => import('../routes/LotsPage')),
  page('lots/:lotId', 'LotPage', () => import('../routes/LotPage')),
  page('customers', 'CustomersPage', () => import('../routes/CustomersPage')),
  page('customers/:customerId', 'CustomerPage', () => import('../routes/CustomerPage')),
  page('waiting', 'WaitersPage', () => import('../routes/WaitersPage')),
  page('unfinished', 'UnfinishedPage', () => import('../routes/UnfinishedPage')),
  page('floods', 'FloodsPage', () => import('../routes/FloodsPage')),
  page('tickets', 'TicketsPage', () => import('../routes/TicketsPage')),
  page('reviews', 'ReviewsPage', () => import('../routes/ReviewsPage')),
  page('subscribers', 'SubscribersPage', () => import('../routes/SubscribersPage')),
  page('settings/:section?', 'SettingsPage', () => import('../routes/SettingsPage')),
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: LoadingState,
    children: [
      { index: true, element: <Navigate replace to={paths.today} /> },
      { path: paths.login, Component: LoginPage },
      page('join', 'JoinPage', () => import('../routes/JoinPage')),
      page('setup', 'SetupPage', () => import('../routes/SetupPage')),
      {
        path: 'admin',
        Component: AdminArea,
        children: [
          { index: true, Component: AdminIndex },
          ...adminPages,
          { path: '*', Component: NotFoundPage },
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
]);
