import type { DisplayCurrency } from '@pallu/rules';
import type { LotPage, Product, ShopProfile, ShownLook, Variant } from '@pallu/sdk';
import type { Origins } from './first-data';
import type { Query } from './queries';

// What the server and the app agree on. The server imports no component.

/** What a screen says of itself as it is rendered, for the page's head. */
export interface PageFacts {
  shop?: ShopProfile;
  look?: ShownLook;
  title?: string;
  /** The canonical path, if it is not the one asked for. */
  path?: string;
  missing?: boolean;
  /** Kept out of search engines. */
  unlisted?: boolean;
  image?: string;
  text?: string;
  product?: Product;
  /** The one that the link names. */
  variant?: Variant;
  lot?: LotPage;
}

/** All that a rendering may depend on. It holds nothing about who is asking. */
export interface Visit {
  url: string;
  language: string;
  /** What the router's paths follow. */
  prefix: string;
  origins: Origins;
  nonce: string;
  currency: DisplayCurrency;
  read: <Data>(query: Query<Data>) => Promise<Data>;
}

export interface RouteFacts {
  exists: boolean;
  /** Its screen is left for the browser to draw. */
  personal: boolean;
  /** The screen's file in src/routes, unless it is part of the first script. */
  file?: string;
}

export interface Renderer {
  routeOf: (path: string) => RouteFacts;
  render: (visit: Visit) => Promise<{ markup: string; facts: PageFacts }>;
}
