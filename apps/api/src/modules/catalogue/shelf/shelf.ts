import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { msg } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { chunks, groupBy, unique } from '../../../platform/collections';
import {
  changesSince,
  EVERYTHING_CHANGED,
  fromJson,
  latestRevision,
  type Change,
  type Database,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { readSettings, SETTINGS_CHANGED, type Settings } from '../../site/settings';
import { CATEGORIES_CHANGED, findCategory, listCategories, type CategoryRow } from '../categories';
import { listCollections, stateOn, type CollectionRecord } from '../collections';
import { allProductIds, ownerOfSlug, PRODUCTS_CHANGED, type Product } from '../products';
import { listPromotions, PROMOTIONS_CHANGED, type PromotionRow } from '../promotions';
import { toCard } from './cards';
import { comparisonFor, hasStatus, type Sort, type StatusFilter } from './listing';
import { loadProducts } from './load';
import { meetsRule, traitsOf } from './traits';

const LOAD_BATCH = 200;
const OPEN = Buffer.from('[');

interface Watcher {
  /** A product has been loaded, or has changed. */
  put(product: Product): void;
  clear(): void;
}

/** What decides which lists a product is in, and where. */
function placeOf(product: Product): string {
  const { status, category, collections, featured, stock, tags } = product;
  return JSON.stringify([
    status,
    category,
    collections,
    featured,
    stock === 0,
    tags,
    traitsOf(product),
  ]);
}

/** Those that are not the same in both: as they were, and as they are. */
function differing(before: PromotionRow[], after: PromotionRow[]): PromotionRow[] {
  if (before === after) return [];
  const alike = groupBy([...before, ...after], (promotion) => JSON.stringify(promotion));
  return [...alike.values()].flatMap((same) => (same.length === 1 ? same : []));
}

/**
 * The whole catalogue in memory, as the API shows it. Every read first calls `refresh`, which asks
 * the database what has changed, so an order placed by any process shows in the very next answer.
 * Checkout never reads from here: it locks the rows themselves.
 */
export class Shelf {
  readonly #db: Database;
  readonly #apiUrl: string;
  readonly #byId = new Map<string, Product>();
  readonly #bySlug = new Map<string, Product>();
  readonly #lists = new Map<string, Product[]>();
  readonly #encoded = new WeakMap<Product, Buffer>();
  readonly #watchers: Watcher[] = [];
  #categories: CategoryRow[] = [];
  /** By their categories' names. */
  #collections = new Map<string, CollectionRecord>();
  #today = '';
  #synonyms: Settings['search']['synonyms'] = [];
  #promotions: PromotionRow[] = [];
  #pricedAt = 0;
  #revision: number | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(db: Database, apiUrl: string) {
    this.#db = db;
    this.#apiUrl = apiUrl;
  }

  get synonyms(): readonly string[][] {
    return this.#synonyms;
  }

  get categories(): readonly CategoryRow[] {
    return this.#categories;
  }

  /** Callers that wait together share one query, but never one that began before they asked. */
  refresh(): Promise<void> {
    // Requests that arrived together have all asked by the event loop's next turn.
    this.#next ??= this.#running
      .then(() => yieldToRequests())
      .then(() => {
        this.#next = undefined;
        const run = this.#catchUp();
        this.#running = run.catch(() => undefined);
        return run;
      });
    return this.#next;
  }

  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
  }

  get(id: string): Product | undefined {
    return this.#byId.get(id);
  }

  async freshProduct(id: string): Promise<Product> {
    await this.refresh();
    const product = this.get(id);
    if (!product) throw notFound(msg('Product not found'));
    return product;
  }

  /** By id, slug, former slug or exact name. A slug never falls through to another product's name. */
  async find(key: string): Promise<Product | undefined> {
    const known = this.#byId.get(key) ?? this.#bySlug.get(key);
    if (known) return known;
    const formerOwner = await ownerOfSlug(this.#db, key);
    if (formerOwner) return this.#byId.get(formerOwner);
    return this.list('live', 'newest').find(({ name }) => name.toLowerCase() === key.toLowerCase());
  }

  /** The name of a category that was given by name, in any case, or by slug. */
  categoryName(nameOrSlug: string): string | undefined {
    return findCategory(this.#categories, nameOrSlug)?.name;
  }

  collectionCalled(name: string): CollectionRecord | undefined {
    return this.#collections.get(name);
  }

  /** False for a collection outside its dates. */
  isOpen(category: string): boolean {
    const collection = this.collectionCalled(category);
    return !collection || stateOn(this.#today, collection) === 'open';
  }

  /** Whether it is filed there, was picked for it, or meets its rule. */
  isIn(product: Product, category: string): boolean {
    if (product.category === category || product.collections.includes(category)) return true;
    const rule = this.collectionCalled(category)?.rule;
    return rule ? meetsRule(product, rule, this.#today) : false;
  }

  /** `category` is a name from `categoryName`. Sorted once, and again only when a place changes. */
  list(status: StatusFilter, sort: Sort, category?: string): readonly Product[] {
    const key = `${status} ${sort} ${category ?? ''}`;
    const list =
      this.#lists.get(key) ??
      [...this.#byId.values()]
        .filter(
          (product) => hasStatus(product, status) && (!category || this.isIn(product, category)),
        )
        .sort(comparisonFor(sort, status));
    this.#lists.set(key, list);
    return list;
  }

  /** A JSON array. Each product is encoded once, since encoding was most of a page's cost. */
  encode(products: readonly Product[], asCards = false): Buffer {
    if (products.length === 0) return Buffer.from('[]');
    const json = Buffer.concat([
      OPEN,
      ...products.map((product) => this.#withComma(asCards ? toCard(product) : product)),
    ]);
    json.write(']', json.length - 1);
    return json;
  }

  encodeOne(product: Product): Buffer {
    return this.#withComma(product).subarray(0, -1);
  }

  #withComma(product: Product): Buffer {
    let bytes = this.#encoded.get(product);
    if (!bytes) {
      bytes = Buffer.from(`${JSON.stringify(product)},`);
      this.#encoded.set(product, bytes);
    }
    return bytes;
  }

  async #catchUp(): Promise<void> {
    const db = this.#db;
    const first = this.#revision === undefined;
    const since = this.#revision ?? (await latestRevision(db));
    const changes = await changesSince(db, since);
    const now = db.clock.now();
    const passed = (edge: number): boolean => edge <= now !== edge <= this.#pricedAt;
    const turned = this.#promotions.filter(
      ({ startsAt, endsAt }) => passed(startsAt) || passed(endsAt),
    );
    // Rules go by how many days old a product is.
    if (this.#today !== dayOf(now)) this.#lists.clear();
    this.#today = dayOf(now);
    if (!first && turned.length === 0 && changes.length === 0) return;
    const about = (topic: string): Change[] => changes.filter((change) => change.topic === topic);
    const anew = first || about(EVERYTHING_CHANGED).length > 0;
    if (anew) this.#clear();

    if (anew || about(SETTINGS_CHANGED).length > 0)
      this.#synonyms = (await readSettings(db)).search.synonyms;

    const before = this.#categories;
    const categories =
      anew || about(CATEGORIES_CHANGED).length > 0 ? await listCategories(db) : before;
    const renamed = before.some(
      ({ id, name }) => !categories.some((each) => each.id === id && each.name === name),
    );

    const promotionsChanged = anew || about(PROMOTIONS_CHANGED).length > 0;
    const promotions = promotionsChanged ? await listPromotions(db) : this.#promotions;

    const repriced = [...turned, ...differing(this.#promotions, promotions)];
    const ids =
      anew || renamed
        ? await allProductIds(db)
        : unique([
            ...about(PRODUCTS_CHANGED).map(({ subject }) => subject),
            ...repriced.flatMap((promotion) => this.#idsUnder(promotion, categories)),
          ]);
    for (const [index, batch] of chunks(ids, LOAD_BATCH).entries()) {
      if (index > 0) await yieldToRequests();
      for (const product of await loadProducts(db, batch, {
        apiUrl: this.#apiUrl,
        categories,
        promotions,
        now,
      }))
        this.#put(product);
    }
    if (categories !== before) await this.#loadCollections(categories);
    this.#categories = categories;
    this.#promotions = promotions;
    this.#pricedAt = now;
    this.#revision = changes.reduce((latest, { revision }) => Math.max(latest, revision), since);
  }

  #idsUnder({ productIds, categoryIds }: PromotionRow, categories: CategoryRow[]): string[] {
    const named = fromJson(categoryIds);
    const names = categories.flatMap(({ id, name }) => (named.includes(id) ? name : []));
    const filed = (names.length > 0 ? [...this.#byId.values()] : []).filter(
      ({ category, collections }) =>
        [category, ...collections].some((name) => names.includes(name)),
    );
    return [...fromJson(productIds), ...filed.map(({ _id }) => _id)];
  }

  async #loadCollections(categories: CategoryRow[]): Promise<void> {
    const names = new Map(categories.map(({ id, name }) => [id, name]));
    const records = await listCollections(this.#db);
    this.#collections = new Map(
      records.map((record) => [names.get(record.categoryId) ?? '', record]),
    );
    this.#lists.clear();
  }

  #clear(): void {
    for (const kept of [this.#byId, this.#bySlug, this.#lists]) kept.clear();
    for (const watcher of this.#watchers) watcher.clear();
  }

  #put(loaded: Product): void {
    const kept = this.#byId.get(loaded._id);
    if (!kept || placeOf(kept) !== placeOf(loaded)) this.#lists.clear();
    // The sorted lists hold this very object, so changing it in place keeps them true.
    const product = Object.assign(kept ?? loaded, loaded);
    this.#encoded.delete(product);
    this.#byId.set(product._id, product);
    this.#bySlug.set(product.slug, product);
    for (const watcher of this.#watchers) watcher.put(product);
  }
}
