import { Client } from './client';
import type { ClientOptions } from './options';
import { AddOns } from './staff/add-ons';
import { Broadcasts } from './staff/broadcasts';
import { StaffCategories } from './staff/categories';
import { StaffAnnouncements, StaffBanners, StaffNewsletter } from './staff/content';
import { Collections } from './staff/collections';
import { CounterSales, Stalls, Tags } from './staff/counter';
import { Coupons } from './staff/coupons';
import { Customers } from './staff/customers';
import { Events } from './staff/events';
import { FailedMails } from './staff/failed-mail';
import { Reviews, Tickets } from './staff/feedback';
import { Floods, StaffWaiters, UnfinishedOrders } from './staff/following-up';
import { Devices, Messages, WhatsApp } from './staff/messages';
import { StaffOrders } from './staff/orders';
import { Imports } from './staff/imports';
import { Keys } from './staff/keys';
import { StaffLives } from './staff/lives';
import { StaffLook } from './staff/look';
import { Translations } from './staff/translations';
import { MissedSearches } from './staff/missed-searches';
import { Moves, PastOrders, Redirects } from './staff/moving';
import { StaffLots } from './staff/lots';
import { StaffProducts } from './staff/products';
import { Connections } from './staff/connections';
import { EarningsReports } from './staff/earnings';
import { MoneyReports } from './staff/money';
import { Reports } from './staff/reports';
import { ResellerAccounts } from './staff/reseller-accounts';
import { Sales } from './staff/sales';
import { ShopSettings } from './staff/settings';
import { Bookings, DaysWork, Remittances } from './staff/shipping';
import { TaxRates } from './staff/tax-rates';
import { Team } from './staff/team';
import { Uploads } from './staff/uploads';
import { Urls } from './staff/urls';
import { Users } from './staff/users';
import { Transport } from './transport';

export * from './index';
export type { BannerChanges } from './staff/content';
export type { FollowOptions } from './staff/events';
export type { ImportChoices } from './staff/imports';
export type { EarningsSelection } from './staff/earnings';
export type { MovementQuery, PendingQuery } from './staff/money';
export type { MonthReport } from './staff/reports';

/** Everything that staff can do, on top of what a shopper can. */
class AdminClient extends Client {
  override readonly announcements = new StaffAnnouncements(this.http);
  override readonly banners = new StaffBanners(this.http);
  override readonly categories = new StaffCategories(this.http);
  override readonly lives = new StaffLives(this.http);
  override readonly look = new StaffLook(this.http);
  override readonly lots = new StaffLots(this.http);
  override readonly newsletter = new StaffNewsletter(this.http);
  override readonly orders = new StaffOrders(this.http);
  override readonly products = new StaffProducts(this.http);
  override readonly waiters = new StaffWaiters(this.http);
  readonly addOns = new AddOns(this.http);
  readonly collections = new Collections(this.http);
  readonly translations = new Translations(this.http);
  readonly missedSearches = new MissedSearches(this.http);
  readonly bookings = new Bookings(this.http);
  readonly broadcasts = new Broadcasts(this.http);
  readonly counter = new CounterSales(this.http);
  readonly stalls = new Stalls(this.http);
  readonly tags = new Tags(this.http);
  readonly coupons = new Coupons(this.http);
  readonly customers = new Customers(this.http);
  readonly events = new Events(this.http);
  readonly floods = new Floods(this.http);
  readonly devices = new Devices(this.http);
  readonly messages = new Messages(this.http);
  readonly failedMail = new FailedMails(this.http);
  readonly remittances = new Remittances(this.http);
  readonly connections = new Connections(this.http);
  readonly earnings = new EarningsReports(this.http);
  readonly money = new MoneyReports(this.http);
  readonly reports = new Reports(this.http);
  readonly imports = new Imports(this.http);
  readonly keys = new Keys(this.http);
  readonly moves = new Moves(this.http);
  readonly pastOrders = new PastOrders(this.http);
  readonly redirects = new Redirects(this.http);
  readonly reviews = new Reviews(this.http);
  readonly resellerAccounts = new ResellerAccounts(this.http);
  readonly sales = new Sales(this.http);
  readonly settings = new ShopSettings(this.http);
  readonly taxRates = new TaxRates(this.http);
  readonly team = new Team(this.http);
  readonly tickets = new Tickets(this.http);
  readonly today = new DaysWork(this.http);
  readonly unfinishedOrders = new UnfinishedOrders(this.http);
  readonly uploads = new Uploads(this.http);
  readonly urls = new Urls(this.http);
  readonly users = new Users(this.http);
  readonly whatsApp = new WhatsApp(this.http);
}

export type { AdminClient };

/** A staff client. A staff role counts only from the admin's origin, or outside a browser. */
export function createAdminClient(options: ClientOptions): AdminClient {
  return new AdminClient(new Transport(options));
}
