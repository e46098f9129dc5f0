import { type ComponentType, lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { COLLECTIONS, paths, WRITTEN_PAGES } from '../data/paths';
import { PlainLayout, ShopLayout } from '../routes/Layouts';
import { NotFoundPage } from '../routes/NotFoundPage';
import { useBackgroundWork } from './use-background-work';
import { useScrollMemory } from './use-scroll-memory';

/** One screen of a file that is downloaded when first shown. */
function screen<File, Name extends keyof File>(load: () => Promise<File>, name: Name): File[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as File[Name];
}

const HomePage = screen(() => import('../routes/HomePage'), 'HomePage');
const ShopPage = screen(() => import('../routes/ListingPages'), 'ShopPage');
const FeaturedPage = screen(() => import('../routes/ListingPages'), 'FeaturedPage');
const FabricPage = screen(() => import('../routes/ListingPages'), 'FabricPage');
const CollectionPage = screen(() => import('../routes/ListingPages'), 'CollectionPage');
const SearchPage = screen(() => import('../routes/ListingPages'), 'SearchPage');
const ProductPage = screen(() => import('../routes/ProductPage'), 'ProductPage');
const LotPage = screen(() => import('../routes/LotPage'), 'LotPage');
const CartPage = screen(() => import('../routes/CartPage'), 'CartPage');
const CheckoutPage = screen(() => import('../routes/CheckoutPage'), 'CheckoutPage');
const OrderPage = screen(() => import('../routes/OrderPage'), 'OrderPage');
const WishlistPage = screen(() => import('../routes/WishlistPage'), 'WishlistPage');
const LoginPage = screen(() => import('../routes/SignInPages'), 'LoginPage');
const RegisterPage = screen(() => import('../routes/SignInPages'), 'RegisterPage');
const SsoCallbackPage = screen(() => import('../routes/SignInPages'), 'SsoCallbackPage');
const VerifyEmailPage = screen(() => import('../routes/MailLinkPages'), 'VerifyEmailPage');
const ResetPasswordPage = screen(() => import('../routes/MailLinkPages'), 'ResetPasswordPage');
const UnsubscribePage = screen(() => import('../routes/MailLinkPages'), 'UnsubscribePage');
const AccountPage = screen(() => import('../routes/AccountPages'), 'AccountPage');
const OrdersPage = screen(() => import('../routes/AccountPages'), 'OrdersPage');
const AddressesPage = screen(() => import('../routes/AccountPages'), 'AddressesPage');
const TextPage = screen(() => import('../routes/ContentPages'), 'TextPage');
const ContactPage = screen(() => import('../routes/ContentPages'), 'ContactPage');
const AnnouncementPage = screen(() => import('../routes/ContentPages'), 'AnnouncementPage');
const AdminRedirect = screen(() => import('../routes/AdminRedirect'), 'AdminRedirect');

export function Screens(): ReactElement {
  useScrollMemory();
  useBackgroundWork();
  return (
    <Routes>
      <Route element={<ShopLayout />}>
        <Route path={paths.home} element={<HomePage />} />
        <Route path={paths.shop} element={<ShopPage />} />
        <Route path={paths.featured} element={<FeaturedPage />} />
        <Route path={paths.search} element={<SearchPage />} />
        <Route path="/fabrics/:category" element={<FabricPage />} />
        {COLLECTIONS.map(({ name, path }) => (
          <Route key={path} path={path} element={<CollectionPage name={name} />} />
        ))}
        <Route path="/product/:slug" element={<ProductPage />} />
        <Route path="/lot/:slug" element={<LotPage />} />
        <Route path={paths.cart} element={<CartPage />} />
        <Route path={paths.checkout} element={<CheckoutPage />} />
        <Route path={paths.order} element={<OrderPage />} />
        <Route path={paths.wishlist} element={<WishlistPage />} />
        <Route path={paths.login} element={<LoginPage />} />
        <Route path={paths.register} element={<RegisterPage />} />
        <Route path={paths.ssoCallback} element={<SsoCallbackPage />} />
        <Route path={paths.verifyEmail} element={<VerifyEmailPage />} />
        <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
        <Route path={paths.unsubscribe} element={<UnsubscribePage />} />
        <Route path={paths.contact} element={<ContactPage />} />
        {WRITTEN_PAGES.map((page) => (
          <Route key={page.path} path={page.path} element={<TextPage page={page} />} />
        ))}
        <Route path="*" element={<NotFoundPage />} />
      </Route>
      <Route element={<PlainLayout />}>
        <Route path={paths.account} element={<AccountPage />} />
        <Route path={paths.orders} element={<OrdersPage />} />
        <Route path={paths.addresses} element={<AddressesPage />} />
        <Route path={paths.announcement} element={<AnnouncementPage />} />
      </Route>
      <Route path="/admin/*" element={<AdminRedirect />} />
    </Routes>
  );
}
