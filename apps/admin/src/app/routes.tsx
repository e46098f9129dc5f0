/* eslint-disable pallu/words -- The router's own keys look like words. */
import { Navigate, type RouteObject } from 'react-router-dom';
import { paths } from '../data/paths';
import { AddOnsPage } from '../routes/AddOnsPage';
import { AddProductPage } from '../routes/AddProductPage';
import { AdminArea } from '../routes/AdminArea';
import { AdminIndex } from '../routes/AdminIndex';
import { AlertsPage } from '../routes/AlertsPage';
import { AnnouncementsPage } from '../routes/AnnouncementsPage';
import { BannersPage } from '../routes/BannersPage';
import { BroadcastsPage } from '../routes/BroadcastsPage';
import { CategoriesPage } from '../routes/CategoriesPage';
import { CloseDayPage } from '../routes/CloseDayPage';
import { CollectionsPage } from '../routes/CollectionsPage';
import { ConnectionsPage } from '../routes/ConnectionsPage';
import { CounterPage } from '../routes/CounterPage';
import { CountStockPage } from '../routes/CountStockPage';
import { CouponsPage } from '../routes/CouponsPage';
import { CourierCashPage } from '../routes/CourierCashPage';
import { CrashPage } from '../routes/CrashPage';
import { CustomerPage } from '../routes/CustomerPage';
import { CustomersPage } from '../routes/CustomersPage';
import { DevelopersPage } from '../routes/DevelopersPage';
import { EditProductPage } from '../routes/EditProductPage';
import { FloodsPage } from '../routes/FloodsPage';
import { ImportPage } from '../routes/ImportPage';
import { JoinPage } from '../routes/JoinPage';
import { LanguagesPage } from '../routes/LanguagesPage';
import { LivePage } from '../routes/LivePage';
import { LivesPage } from '../routes/LivesPage';
import { LoginPage } from '../routes/LoginPage';
import { LookPage } from '../routes/LookPage';
import { LotPage } from '../routes/LotPage';
import { LotsPage } from '../routes/LotsPage';
import { MailPage } from '../routes/MailPage';
import { MessagesPage } from '../routes/MessagesPage';
import { MissedSearchesPage } from '../routes/MissedSearchesPage';
import { MoneyPage } from '../routes/MoneyPage';
import { MonthEndPage } from '../routes/MonthEndPage';
import { NotFoundPage } from '../routes/NotFoundPage';
import { OldLinksPage } from '../routes/OldLinksPage';
import { OrderPage } from '../routes/OrderPage';
import { OrdersPage } from '../routes/OrdersPage';
import { PastOrdersPage } from '../routes/PastOrdersPage';
import { ProductsPage } from '../routes/ProductsPage';
import { ProfilePage } from '../routes/ProfilePage';
import { PromotionsPage } from '../routes/PromotionsPage';
import { ReportsPage } from '../routes/ReportsPage';
import { ReviewsPage } from '../routes/ReviewsPage';
import { ScreenshotPage } from '../routes/ScreenshotPage';
import { SellPage } from '../routes/SellPage';
import { SellProductPage } from '../routes/SellProductPage';
import { SettingsPage } from '../routes/SettingsPage';
import { SetupPage } from '../routes/SetupPage';
import { SubscribersPage } from '../routes/SubscribersPage';
import { TeamPage } from '../routes/TeamPage';
import { TicketsPage } from '../routes/TicketsPage';
import { TodayPage } from '../routes/TodayPage';
import { UnfinishedPage } from '../routes/UnfinishedPage';
import { WaitersPage } from '../routes/WaitersPage';
import { WhatsAppPage } from '../routes/WhatsAppPage';

const adminPages: RouteObject[] = [
  { path: 'add/:originalId?', Component: AddProductPage },
  { path: 'manage', Component: ProductsPage },
  { path: 'edit/:productId', Component: EditProductPage },
  { path: 'announcements', Component: AnnouncementsPage },
  { path: 'carousel', Component: BannersPage },
  { path: 'circle', Component: CategoriesPage },
  { path: 'collections', Component: CollectionsPage },
  { path: 'look', Component: LookPage },
  { path: 'searches', Component: MissedSearchesPage },
  { path: 'profile', Component: ProfilePage },
  { path: 'orders', Component: OrdersPage },
  { path: 'orders/:orderId', Component: OrderPage },
  { path: 'today', Component: TodayPage },
  { path: 'money', Component: MoneyPage },
  { path: 'courier-cash', Component: CourierCashPage },
  { path: 'team', Component: TeamPage },
  { path: 'developers', Component: DevelopersPage },
  { path: 'reports', Component: ReportsPage },
  { path: 'overview', element: <Navigate replace to={paths.reports} /> },
  { path: 'sell', Component: SellPage },
  { path: 'sell/screenshot', Component: ScreenshotPage },
  { path: 'sell/:productId', Component: SellProductPage },
  { path: 'counter', Component: CounterPage },
  { path: 'close-day', Component: CloseDayPage },
  { path: 'count', Component: CountStockPage },
  { path: 'lives', Component: LivesPage },
  { path: 'lives/:liveId', Component: LivePage },
  { path: 'coupons', Component: CouponsPage },
  { path: 'month-end', Component: MonthEndPage },
  { path: 'messages', Component: MessagesPage },
  { path: 'whatsapp', Component: WhatsAppPage },
  { path: 'alerts', Component: AlertsPage },
  { path: 'connections', Component: ConnectionsPage },
  { path: 'mail', Component: MailPage },
  { path: 'add-ons', Component: AddOnsPage },
  { path: 'sales', Component: PromotionsPage },
  { path: 'import', Component: ImportPage },
  { path: 'past-orders', Component: PastOrdersPage },
  { path: 'languages', Component: LanguagesPage },
  { path: 'links', Component: OldLinksPage },
  { path: 'lots', Component: LotsPage },
  { path: 'lots/:lotId', Component: LotPage },
  { path: 'customers', Component: CustomersPage },
  { path: 'customers/:customerId', Component: CustomerPage },
  { path: 'waiting', Component: WaitersPage },
  { path: 'unfinished', Component: UnfinishedPage },
  { path: 'floods', Component: FloodsPage },
  { path: 'tickets', Component: TicketsPage },
  { path: 'reviews', Component: ReviewsPage },
  { path: 'broadcasts', Component: BroadcastsPage },
  { path: 'subscribers', Component: SubscribersPage },
  { path: 'settings/:section?', Component: SettingsPage },
];

export const routes: RouteObject[] = [
  {
    ErrorBoundary: CrashPage,
    children: [
      { index: true, element: <Navigate replace to={paths.today} /> },
      { path: paths.login, Component: LoginPage },
      { path: 'join', Component: JoinPage },
      { path: 'setup', Component: SetupPage },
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
];
