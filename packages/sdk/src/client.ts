import type { ClientOptions } from './options';
import { Account, Addresses } from './shopper/account';
import { Auth } from './shopper/auth';
import { Cart } from './shopper/cart';
import { Categories } from './shopper/categories';
import { Checkout } from './shopper/checkout';
import { Announcements, Banners, Newsletter } from './shopper/content';
import { Orders } from './shopper/orders';
import { ShopLook } from './shopper/look';
import { Lives } from './shopper/lives';
import { Lots } from './shopper/lots';
import { Products } from './shopper/products';
import { Shop } from './shopper/shop';
import { Waiters } from './shopper/waiters';
import { Wishlist } from './shopper/wishlist';
import { Resource, Transport } from './transport';

/** Everything that a shopper can do. */
export class Client extends Resource {
  readonly account = new Account(this.http);
  readonly addresses = new Addresses(this.http);
  readonly announcements = new Announcements(this.http);
  readonly auth = new Auth(this.http);
  readonly banners = new Banners(this.http);
  readonly cart = new Cart(this.http);
  readonly categories = new Categories(this.http);
  readonly checkout = new Checkout(this.http);
  readonly lives = new Lives(this.http);
  readonly look = new ShopLook(this.http);
  readonly lots = new Lots(this.http);
  readonly newsletter = new Newsletter(this.http);
  readonly orders = new Orders(this.http);
  readonly products = new Products(this.http);
  readonly shop = new Shop(this.http);
  readonly waiters = new Waiters(this.http);
  readonly wishlist = new Wishlist(this.http);

  /** Outside a browser: the sign-in that this client keeps, for a socket or a later client. */
  get cookie(): string {
    return this.http.cookie;
  }
}

/** A shopper's client. In Node it keeps its own cookie; in a browser it uses the browser's. */
export function createClient(options: ClientOptions): Client {
  return new Client(new Transport(options));
}
