import type { Shop } from '../../context';
import { idsBySourceKey } from '../../modules/catalogue/products';
import { readLook } from '../../modules/site/look';
import {
  findTarget,
  fixedPageCalled,
  MAX_HOPS,
  readOldLink,
  readTarget,
  splitLink,
  type OldLink,
} from '../../modules/site/redirects';
import { slugify } from '../../platform/slugs';

async function productCalled({ db, shelf }: Shop, name: string): Promise<string | undefined> {
  // Its slug differs from its handle if that was taken, or very long.
  const [id] = (await idsBySourceKey(db, [`shopify:${name}`])).values();
  const own = id ? shelf.get(id) : undefined;
  const product = own && own.status !== 'archived' ? own : await shelf.find(slugify(name, ''));
  return product?.status === 'live' ? `/product/${encodeURIComponent(product.slug)}` : undefined;
}

/** Shopify exports no collections, so one that is no category here is looked for among the tags, then searched for. */
function listCalled({ shelf, search }: Shop, names: string[]): string | undefined {
  const slugs = names.map((name) => slugify(name, '')).filter(Boolean);
  const [category] = slugs.flatMap((slug) => shelf.categories.filter((each) => each.slug === slug));
  if (category) {
    const { name, slug } = category;
    if (!shelf.collectionCalled(name)) return `/fabrics/${encodeURIComponent(name.toLowerCase())}`;
    return shelf.isOpen(name) ? `/collections/${encodeURIComponent(slug)}` : undefined;
  }
  const tags = new Set(shelf.list('live', 'newest').flatMap((product) => product.tags));
  const tag = [...tags].find((each) => slugs.includes(slugify(each, '')));
  if (tag) return `/shop?tag=${encodeURIComponent(tag)}`;
  const words = slugs.at(-1)?.replaceAll('-', ' ');
  const finds = words && search.find(words).some(({ status }) => status === 'live');
  return finds ? `/search?q=${encodeURIComponent(words)}` : undefined;
}

async function placeOf(shop: Shop, old: OldLink): Promise<string | undefined> {
  if (old.kind === 'fixed') return old.path;
  if (old.kind === 'category') return listCalled(shop, old.names);
  if (old.kind === 'product') return productCalled(shop, old.name);
  const isOwn = (await readLook(shop.db)).pages.some(({ slug }) => slug === old.name);
  return isOwn ? `/pages/${encodeURIComponent(old.name)}` : fixedPageCalled(old.name);
}

async function knownPlace(shop: Shop, link: string): Promise<string | undefined> {
  for (const old of readOldLink(link)) {
    const place = await placeOf(shop, old);
    if (place) return place;
  }
  return undefined;
}

/** Where a link that has no page should lead: by the seller's redirects, or by what it meant in the former shop. */
export async function followOldLink(shop: Shop, link: string): Promise<string | undefined> {
  await shop.shelf.refresh();
  const read = (source: string): Promise<string | undefined> => readTarget(shop.db, source);
  const target = await findTarget(link, read);
  if (!target) {
    const place = await knownPlace(shop, link);
    const [from, to] = [link, place ?? ''].map(splitLink);
    return from?.path === to?.path ? undefined : place;
  }
  // Undoing an import may have closed a loop, which saving a redirect never does.
  let next: string | undefined = target;
  for (let hops = 0; next?.startsWith('/'); hops++) {
    if (hops > MAX_HOPS) return undefined;
    next = await findTarget(next, read);
  }
  return target;
}

/** False once it has a redirect, or once its product, category or page is in the shop. */
export async function leadsNowhere(shop: Shop, path: string): Promise<boolean> {
  await shop.shelf.refresh();
  return !(await readTarget(shop.db, path)) && !(await knownPlace(shop, path));
}
