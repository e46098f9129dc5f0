import { formatDateTime, formatMoney } from '@pallu/rules';
import type { Category, ShopProfile } from '@pallu/sdk';
import { parseFilters } from '../src/data/listing-filters';
import {
  categoryListing,
  FEATURED_LISTING,
  FEATURED_ROW,
  findCategory,
  type Listing,
  listingQuery,
  searchListing,
  SHOP_LISTING,
} from '../src/data/listings';
import {
  categoryPath,
  COLLECTIONS,
  paths,
  productPath,
  WRITTEN_PAGES,
  type WrittenPage,
} from '../src/data/paths';
import {
  addOnsQuery,
  bannersQuery,
  coloursQuery,
  lotQuery,
  pageTextQuery,
  productQuery,
  productsQuery,
} from '../src/data/queries';
import type { Screen } from './build';
import { paintBanner, paintListing, paintProduct } from './first-paint';
import { ifMissing, type Reader } from './reader';
import { productData, shopData } from './structured-data';

export interface ScreenFacts {
  screen?: Screen;
  title?: string;
  description?: string;
  /** The canonical path, if it is not the one asked for. */
  path?: string;
  /** Kept out of search engines. */
  unlisted?: boolean;
  image?: string;
  price?: number;
  structuredData?: object;
  firstPaint?: string;
}

interface Visit {
  read: Reader['read'];
  shop: Promise<ShopProfile>;
  categories: Promise<Category[]>;
  shopUrl: string;
  params: URLSearchParams;
}

/** Gives nothing when what the URL names does not exist. */
type Describe = (visit: Visit) => Promise<ScreenFacts | undefined>;

export const NOT_FOUND: ScreenFacts = { title: 'Page not found', unlisted: true };

function excerpt(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, ' ').trim());
  return characters.length > 160 ? `${characters.slice(0, 159).join('')}…` : characters.join('');
}

async function home({ read, shop, shopUrl }: Visit): Promise<ScreenFacts> {
  const [[banner], featured] = await Promise.all([
    read(bannersQuery),
    read(productsQuery(FEATURED_ROW)),
  ]);
  return {
    screen: 'HomePage',
    image: banner?.imageUrl ?? featured.items[0]?.image,
    structuredData: shopData(await shop, shopUrl),
    firstPaint: banner && paintBanner(banner),
  };
}

async function listed(listing: Listing, { read, params }: Visit): Promise<ScreenFacts> {
  const wanted = listingQuery(listing, parseFilters(params));
  const [{ items }] = await Promise.all([
    read(productsQuery(wanted)),
    read(coloursQuery(wanted.category)),
  ]);
  const { title } = listing;
  return {
    screen: 'ListingPages',
    title,
    image: items[0]?.image,
    firstPaint: paintListing(title, items),
  };
}

async function category(wanted: string, visit: Visit): Promise<ScreenFacts | undefined> {
  const found = findCategory(await visit.categories, wanted);
  return (
    found && {
      ...(await listed(categoryListing(found.name), visit)),
      path: categoryPath(found.name),
    }
  );
}

async function search(visit: Visit): Promise<ScreenFacts> {
  const query = visit.params.get('q')?.trim();
  return {
    ...(query ? await listed(searchListing(query), visit) : { title: 'Search' }),
    unlisted: true,
  };
}

async function product(
  slug: string,
  { read, shop, shopUrl }: Visit,
): Promise<ScreenFacts | undefined> {
  const found = await read(productQuery(slug)).catch(ifMissing);
  if (!found) return undefined;
  await read(addOnsQuery(found._id));
  const path = productPath(found.slug);
  const price = formatMoney(found.price) + (found.unit === 'metre' ? ' a metre' : '');
  return {
    screen: 'ProductPage',
    title: found.name,
    // The price comes first, because a chat's preview shows only the start.
    description: excerpt(
      [price, found.stock === 0 && 'Sold', found.description].filter(Boolean).join(' · '),
    ),
    path,
    image: found.image,
    price: found.price,
    structuredData: productData(found, await shop, shopUrl + path),
    firstPaint: paintProduct(found),
  };
}

async function lot(slug: string, { read }: Visit): Promise<ScreenFacts | undefined> {
  const found = await read(lotQuery(slug)).catch(ifMissing);
  if (!found) return undefined;
  const { title, note, image, open, opensAt, products } = found;
  const prices = products.filter(({ stock }) => stock > 0).map(({ price }) => price);
  const offer =
    prices.length > 0 &&
    `${prices.length} ${prices.length === 1 ? 'piece' : 'pieces'} from ${formatMoney(Math.min(...prices))}`;
  const description = [open ? offer : `Opens ${formatDateTime(opensAt)}`, note]
    .filter(Boolean)
    .join(' · ');
  return { screen: 'LotPage', title, image, description: excerpt(description) };
}

async function written(
  { name, title }: WrittenPage,
  { read }: Visit,
): Promise<ScreenFacts | undefined> {
  const text = await read(pageTextQuery(name));
  return text || name === 'about' || name === 'privacy'
    ? { title, description: excerpt(text) }
    : undefined;
}

const FIXED = new Map<string, Describe>([
  ...Object.values(paths).map((path): [string, Describe] => [
    path,
    () => Promise.resolve({ unlisted: true }),
  ]),
  ...COLLECTIONS.map(({ name, path }): [string, Describe] => [
    path,
    (visit) => listed(categoryListing(name), visit),
  ]),
  ...WRITTEN_PAGES.map((page): [string, Describe] => [page.path, (visit) => written(page, visit)]),
  [paths.home, home],
  [paths.shop, (visit) => listed(SHOP_LISTING, visit)],
  [paths.featured, (visit) => listed(FEATURED_LISTING, visit)],
  [paths.search, search],
  [paths.contact, () => Promise.resolve({ title: 'Contact Us' })],
  [paths.order, () => Promise.resolve({ title: 'Your order', unlisted: true })],
]);

const NAMED = new Map([
  ['fabrics', category],
  ['product', product],
  ['lot', lot],
]);

export function findScreen(path: string): Describe | undefined {
  const [, section = '', name = ''] = /^\/(\w+)\/([^/]+)$/.exec(path) ?? [];
  const describe = NAMED.get(section);
  return describe ? (visit) => describe(decodeURIComponent(name), visit) : FIXED.get(path);
}
