import { STANDARD_PAGES } from '@pallu/rules';
import { type ComponentType, isValidElement, lazy } from 'react';
import { createRoutesFromElements, matchRoutes, Route } from 'react-router-dom';
import { OWN_PATHS, paths } from '../data/paths';
import type { RouteFacts } from '../data/rendering';
import { InBrowser, PlainLayout, ShopLayout } from '../routes/Layouts';
import { NotFoundPage } from '../routes/NotFoundPage';

const FILES = {
  AccountPages: () => import('../routes/AccountPages'),
  AdminRedirect: () => import('../routes/AdminRedirect'),
  CartPage: () => import('../routes/CartPage'),
  CheckoutPage: () => import('../routes/CheckoutPage'),
  ContentPages: () => import('../routes/ContentPages'),
  CreditPage: () => import('../routes/CreditPage'),
  HomePage: () => import('../routes/HomePage'),
  ListingPages: () => import('../routes/ListingPages'),
  LivePage: () => import('../routes/LivePage'),
  LotPage: () => import('../routes/LotPage'),
  MailLinkPages: () => import('../routes/MailLinkPages'),
  OrderPage: () => import('../routes/OrderPage'),
  ProductPage: () => import('../routes/ProductPage'),
  ResellerPage: () => import('../routes/ResellerPage'),
  RestoreCartPage: () => import('../routes/RestoreCartPage'),
  SignInPages: () => import('../routes/SignInPages'),
  TicketPage: () => import('../routes/TicketPage'),
  TrackPage: () => import('../routes/TrackPage'),
  WishlistPage: () => import('../routes/WishlistPage'),
};

type File = keyof typeof FILES;
type Exports<Name extends File> = Awaited<ReturnType<(typeof FILES)[Name]>>;

/** One screen of a file that is downloaded when first shown. */
function screen<Name extends File, Export extends keyof Exports<Name>>(
  file: Name,
  name: Export,
): Exports<Name>[Export] {
  const load = FILES[file] as () => Promise<Exports<Name>>;
  const component = lazy(async () => ({ default: (await load())[name] as ComponentType }));
  return Object.assign(component, { file }) as Exports<Name>[Export];
}

const HomePage = screen('HomePage', 'HomePage');
const ShopPage = screen('ListingPages', 'ShopPage');
const FeaturedPage = screen('ListingPages', 'FeaturedPage');
const AislePage = screen('ListingPages', 'AislePage');
const SearchPage = screen('ListingPages', 'SearchPage');
const ProductPage = screen('ProductPage', 'ProductPage');
const LotPage = screen('LotPage', 'LotPage');
const LivePage = screen('LivePage', 'LivePage');
const CartPage = screen('CartPage', 'CartPage');
const CheckoutPage = screen('CheckoutPage', 'CheckoutPage');
const CreditPage = screen('CreditPage', 'CreditPage');
const OrderPage = screen('OrderPage', 'OrderPage');
const TicketPage = screen('TicketPage', 'TicketPage');
const TrackPage = screen('TrackPage', 'TrackPage');
const ResellerPage = screen('ResellerPage', 'ResellerPage');
const RestoreCartPage = screen('RestoreCartPage', 'RestoreCartPage');
const WishlistPage = screen('WishlistPage', 'WishlistPage');
const LoginPage = screen('SignInPages', 'LoginPage');
const RegisterPage = screen('SignInPages', 'RegisterPage');
const SsoCallbackPage = screen('SignInPages', 'SsoCallbackPage');
const VerifyEmailPage = screen('MailLinkPages', 'VerifyEmailPage');
const ResetPasswordPage = screen('MailLinkPages', 'ResetPasswordPage');
const UnsubscribePage = screen('MailLinkPages', 'UnsubscribePage');
const AccountPage = screen('AccountPages', 'AccountPage');
const OrdersPage = screen('AccountPages', 'OrdersPage');
const AddressesPage = screen('AccountPages', 'AddressesPage');
const OwnPage = screen('ContentPages', 'OwnPage');
const ContactPage = screen('ContentPages', 'ContactPage');
const AnnouncementPage = screen('ContentPages', 'AnnouncementPage');
const AdminRedirect = screen('AdminRedirect', 'AdminRedirect');

/** The server renders every screen that is not under `InBrowser`. */
export const ROUTES = createRoutesFromElements(
  <>
    <Route element={<ShopLayout />}>
      <Route path={paths.home} element={<HomePage />} />
      <Route path={paths.shop} element={<ShopPage />} />
      <Route path={paths.featured} element={<FeaturedPage />} />
      <Route path={paths.search} element={<SearchPage />} />
      <Route path="/fabrics/:category" element={<AislePage />} />
      <Route path="/collections/:category" element={<AislePage />} />
      {OWN_PATHS.map((path) => (
        <Route key={path} path={path} element={<AislePage slug={path.slice(1)} />} />
      ))}
      <Route path="/product/:slug" element={<ProductPage />} />
      <Route path="/lot/:slug" element={<LotPage />} />
      <Route path="/live/:slug" element={<LivePage />} />
      <Route path="/pages/:slug" element={<OwnPage />} />
      <Route path={paths.contact} element={<ContactPage />} />
      {STANDARD_PAGES.map((page) => (
        <Route key={page.path} path={page.path} element={<OwnPage slug={page.slug} />} />
      ))}
      <Route element={<InBrowser />}>
        <Route path={paths.cart} element={<CartPage />} />
        <Route path={paths.checkout} element={<CheckoutPage />} />
        <Route path={paths.credit} element={<CreditPage />} />
        <Route path={paths.order} element={<OrderPage />} />
        <Route path={paths.ticket} element={<TicketPage />} />
        <Route path={paths.track} element={<TrackPage />} />
        <Route path={paths.restoreCart} element={<RestoreCartPage />} />
        <Route path={paths.wishlist} element={<WishlistPage />} />
        <Route path={paths.login} element={<LoginPage />} />
        <Route path={paths.register} element={<RegisterPage />} />
        <Route path={paths.ssoCallback} element={<SsoCallbackPage />} />
        <Route path={paths.verifyEmail} element={<VerifyEmailPage />} />
        <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
        <Route path={paths.unsubscribe} element={<UnsubscribePage />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Route>
    <Route element={<PlainLayout />}>
      <Route path={paths.announcement} element={<AnnouncementPage />} />
      <Route element={<InBrowser />}>
        <Route path={paths.account} element={<AccountPage />} />
        <Route path={paths.orders} element={<OrdersPage />} />
        <Route path={paths.addresses} element={<AddressesPage />} />
      </Route>
    </Route>
    <Route element={<InBrowser />}>
      <Route path={paths.reseller} element={<ResellerPage />} />
    </Route>
    <Route path="/admin/*" element={<AdminRedirect />} />
  </>,
);

export function routeOf(path: string): RouteFacts {
  const components = (matchRoutes(ROUTES, path) ?? []).map(({ route: { element } }): unknown =>
    isValidElement(element) ? element.type : undefined,
  );
  return {
    exists: !components.includes(NotFoundPage),
    personal: components.includes(InBrowser),
    file: (components.at(-1) as { file?: File } | undefined)?.file,
  };
}
