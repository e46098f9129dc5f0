import { PICTURE_WIDTHS } from '@pallu/rules';
import { createAdminClient, type AdminClient } from '@pallu/sdk/admin';
import { freeOrigins, launchPallu } from '@pallu/tooling/testing';
import { orderOf, OWNER } from '../faults/orders';
import {
  CATEGORIES,
  PAGE_SIZE,
  pick,
  STOCK,
  toCsv,
  type Catalogue,
  type Listing,
} from './catalogue';
import {
  check,
  checkFound,
  checkPieces,
  connectTo,
  type Call,
  type Shop,
  type ShowPicture,
} from './load';

export interface RunningPallu {
  pid: number | undefined;
  apiUrl: string;
  shopUrl: string;
  owner: AdminClient;
  call: Call;
  stop(): Promise<unknown>;
}

/** The whole built shop, all three parts, with its default logging. */
export async function startPallu(
  dataDir: string,
  databaseUrl = '',
  more: Record<string, string> = {},
  root?: string,
): Promise<RunningPallu> {
  const { env, apiUrl, shopUrl } = await freeOrigins();
  const pallu = launchPallu(['serve'], {
    root,
    cwd: dataDir,
    env: {
      ...env,
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl,
      OWNER_EMAIL: OWNER.email,
      OWNER_PASSWORD: OWNER.password,
      RATE_LIMITS: 'off',
      // As the service unit sets them.
      MALLOC_ARENA_MAX: '2',
      MALLOC_MMAP_THRESHOLD_: '262144',
      ...more,
    },
  });
  const stop = (): void => void pallu.stop();
  process.once('exit', stop);
  void pallu.exited.then(() => process.off('exit', stop));
  await pallu.printed();
  const owner = createAdminClient({ apiUrl });
  await owner.auth.login(OWNER);
  return {
    pid: pallu.pid,
    apiUrl,
    shopUrl,
    owner,
    call: connectTo(apiUrl),
    stop: () => pallu.stop(),
  };
}

export async function importCatalogue(
  { owner }: RunningPallu,
  { pieces }: Catalogue,
): Promise<void> {
  const rows = pieces.map(({ name, category, price, description }) => ({
    name,
    category,
    price,
    stock: STOCK,
    description,
  }));
  await owner.settings.update({
    legal: { state: 'Telangana', gstin: '36AAAAA0000A1Z3' },
    tax: { mode: 'gst' },
  });
  const { created } = await owner.imports.products(new File([toCsv(rows)], 'bench.csv'));
  if (created !== pieces.length) throw new Error(`Only ${created} products were imported.`);
}

function listingPath({ category, descending, pieces }: Listing): string {
  const from = descending ? 'sort=price-desc&maxPrice' : 'sort=price-asc&minPrice';
  return `/api/products?category=${category}&limit=${PAGE_SIZE}&${from}=${pick(pieces, 0).price}`;
}

export function readsOf(
  call: Call,
  { pieces, listings, searches }: Catalogue,
): Omit<Shop, 'order'> {
  return {
    async listing(turn) {
      const listing = pick(listings, turn);
      checkPieces((await call(listingPath(listing))).body, listing.pieces);
    },
    async product(turn) {
      const piece = pick(pieces, turn);
      checkPieces((await call(`/api/products/${piece.slug}`)).body, [piece]);
    },
    async search(turn) {
      const search = pick(searches, turn);
      checkFound(
        (
          await call(
            `/api/products/search?limit=${PAGE_SIZE}&q=${encodeURIComponent(search.typed)}`,
          )
        ).body,
        search,
      );
    },
  };
}

export async function workOf({ owner, call }: RunningPallu, catalogue: Catalogue): Promise<Shop> {
  const { items } = await owner.products.list();
  return {
    ...readsOf(call, catalogue),
    async order(turn) {
      const lines = [pick(items, turn * 2), pick(items, turn * 2 + 1)];
      const order = {
        ...orderOf(lines.map(({ _id }) => _id)),
        userPhone: String(9_000_000_000 + turn),
        userEmail: `buyer-${turn}@example.com`,
      };
      const total = lines.reduce((sum, { price }) => sum + price, 0);
      const quote = await call('/api/checkout/quote', {
        cartItems: order.cartItems,
        address: order.address,
      });
      check(quote.body.includes(`"total":${total},`), quote.body);
      const { body } = await call(
        '/api/checkout/orders',
        { ...order, expectedTotal: total },
        { 'idempotency-key': crypto.randomUUID() },
      );
      check(body.includes('"status":"processing"'), body);
    },
  };
}

export function picturesOf({ owner, call }: RunningPallu): ShowPicture {
  return async (photo) => {
    const { pathname } = new URL((await owner.uploads.picture(photo)).secure_url);
    for (const width of PICTURE_WIDTHS) await call(pathname.replace(/\.webp$/, `.w${width}.webp`));
  };
}

/** Every category's page and 200 products'. */
export async function renderPages({ shopUrl }: RunningPallu, { pieces }: Catalogue): Promise<void> {
  const call = connectTo(shopUrl);
  for (const category of CATEGORIES) await call(`/fabrics/${category.toLowerCase()}`);
  for (const { slug, name } of pieces.slice(0, 200)) {
    const { body } = await call(`/product/${slug}`);
    check(body.includes(`${name}</h1>`), body);
  }
}
