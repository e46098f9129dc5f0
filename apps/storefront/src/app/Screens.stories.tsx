import { PLACEHOLDER_PHONE } from '@pallu/rules';
import { screensOf } from '@pallu/ui/stories';
import type { Meta } from '@storybook/react-vite';
import { HashRouter } from 'react-router-dom';
import { itemOf, toRequest } from '../data/cart-items';
import { api, connect } from '../data/client';
import type { Origins } from '../data/first-data';
import { orderPath, paths, productPath } from '../data/paths';
import { clearPersonalData, storedCart } from '../data/personal';
import { queryClient } from '../data/query-client';
import { App } from './App';

export default { title: 'Shop screens', tags: ['!autodocs'] } satisfies Meta;

const origins = JSON.parse(document.getElementById('pallu-config')?.textContent ?? '') as Origins;
connect(origins);

const screen = screensOf({
  who: 'guest',
  frame: /^\/api\/(shop|look|aisles|announcements|auth\/session)$/,
  queries: queryClient,
  reset: clearPersonalData,
  // Drawers live in the browser's own history, which a memory router would not write.
  open(path) {
    history.replaceState(null, '', `${location.pathname}${location.search}#${path}`);
    return (
      <HashRouter>
        <App firstData={{ origins }} queries={queryClient} />
      </HashRouter>
    );
  },
});

const SILKS = '/fabrics/silk';
const SAREE = productPath('crimson-kanjivaram-with-peacock-border');
const SOLD_OUT = productPath('sky-blue-kota-saree-with-indigo-ferns');
const LIVE = '/live/demo-live';
const IN_CART = {
  'ivory-sanganeri-rose-vine-cotton-saree': 1,
  'blush-floral-georgette-fabric': 2.5,
};

async function fillCart(): Promise<void> {
  for (const [slug, quantity] of Object.entries(IN_CART)) {
    const product = await api().products.get(slug);
    const items = product.variants.map((variant) => itemOf(product, variant, quantity, []));
    storedCart.set([...storedCart.get(), ...items]);
  }
}

const cart = (): Promise<string> => fillCart().then(() => paths.cart);
const checkout = (): Promise<string> => fillCart().then(() => paths.checkout);

async function order(): Promise<string> {
  await fillCart();
  const placed = await api().checkout.placeOrder({
    cartItems: storedCart.get().map(toRequest),
    userName: 'Demo Shopper',
    userEmail: 'demo-shopper@example.com',
    userPhone: PLACEHOLDER_PHONE,
    address: { line1: '1 Demo Street', city: 'Chennai', state: 'Tamil Nadu', pincode: '600001' },
    paymentMethod: 'upi',
  });
  storedCart.clear();
  return orderPath(placed.order.token);
}

export const Home = screen(paths.home);
export const HomeEmpty = screen(paths.home, 'empty');
export const HomeLoading = screen(paths.home, 'loading');
export const HomeFailed = screen(paths.home, 'failed');

export const Listing = screen(SILKS);
export const ListingEmpty = screen(paths.shop, 'empty');
export const ListingLoading = screen(SILKS, 'loading');
export const ListingFailed = screen(SILKS, 'failed');

export const Product = screen(SAREE);
export const ProductSoldOut = screen(SOLD_OUT);
export const ProductLoading = screen(SAREE, 'loading');
export const ProductFailed = screen(SAREE, 'failed');

export const Live = screen(LIVE);
export const LiveNotFound = screen(LIVE, 'empty');
export const LiveLoading = screen(LIVE, 'loading');
export const LiveFailed = screen(LIVE, 'failed');

export const Cart = screen(cart);
export const CartEmpty = screen(paths.cart, 'empty');
export const CartLoading = screen(cart, 'loading');
export const CartFailed = screen(cart, 'failed');

export const Checkout = screen(checkout);
export const CheckoutEmpty = screen(paths.checkout, 'empty');
export const CheckoutLoading = screen(checkout, 'loading');
export const CheckoutFailed = screen(checkout, 'failed');

export const Order = screen(order);
export const OrderNotFound = screen(orderPath('none'), 'empty');
export const OrderLoading = screen(order, 'loading');
export const OrderFailed = screen(order, 'failed');
