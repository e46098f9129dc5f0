import type { Readable } from 'node:stream';
import { currentLanguage, ENGLISH, msg } from '@pallu/messages';
import { may } from '@pallu/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import { productSchema, type Product } from '../../modules/catalogue/products';
import { readQuery, understoodSchema } from '../../modules/catalogue/search';
import {
  applyFilters,
  comparisonFor,
  pricedAsFiltered,
  countFacets,
  cutToPrices,
  facetsSchema,
  hasStatus,
  sortSchema,
  statusFilterSchema,
  withCost,
  withCosts,
} from '../../modules/catalogue/shelf';
import { repeatProductIds } from '../../modules/catalogue/stock';
import { productsNumbered } from '../../modules/selling/lives';
import { chunks, unique } from '../../platform/collections';
import { notFound } from '../../platform/errors';
import {
  jsonArrayOf,
  operation,
  pagingOrAll,
  pagingQuery,
  queryFlag,
  requirePermission,
  sendPage,
  slicePage,
  text,
  type Api,
} from '../../platform/http';

/** An empty box in a filter form means no filter. */
function orUnset<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((value) => (value === '' ? undefined : value), schema.optional()).optional();
}

const listQuery = pagingQuery.extend({
  category: text(100).optional().describe('A name, in any case, or a slug'),
  minPrice: orUnset(z.coerce.number().min(0)),
  maxPrice: orUnset(z.coerce.number().min(0)),
  sort: orUnset(sortSchema),
  featured: queryFlag.optional(),
  inStock: queryFlag.optional(),
  maxStock: orUnset(z.coerce.number().min(0)).describe(
    'Has a counted variant with at most this much left',
  ),
  oneOff: queryFlag
    .optional()
    .describe('For staff: whether it is a piece of which there has only ever been one'),
  colour: text(255).optional(),
  size: text(255).optional(),
  fabric: text(200).optional().describe('As the facets name it'),
  tag: text(200).optional(),
  cards: queryFlag
    .optional()
    .describe(
      'Leaves out the variants of a product that has several, and shortens its description and pictures. Its prices are those of the variants that the filters leave',
    ),
  name: text(300).optional().describe('An exact name or slug'),
  ids: text(5000).optional().describe('Ids, separated by commas'),
  status: statusFilterSchema
    .default('live')
    .describe('Staff only. `all` is live products and drafts'),
});

const searchQuery = listQuery.extend({
  q: text(200).default(''),
  nearest: queryFlag
    .optional()
    .describe('If no product matches every word, gives those that match the most'),
});

/** A longer list is streamed. */
const AT_ONCE = 200;

const response = { 200: z.array(productSchema) };

function sendEncoded(reply: FastifyReply, json: Buffer | Readable): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(json);
}

export function browsingRoutes(app: Api, { db, shelf, search, translations }: Shop): void {
  function isShut(category: string, status: string): boolean {
    return status === 'live' && !shelf.isOpen(category);
  }

  function listed(query: z.output<typeof listQuery>): readonly Product[] {
    const { category, status, sort = 'newest' } = query;
    const name = category && shelf.categoryName(category);
    if (category && (!name || isShut(name, status))) return [];
    const sorted = shelf.list(status, sort, name);
    return sort === 'price-asc' || sort === 'price-desc'
      ? applyFilters(cutToPrices(sorted, sort, status, query), query)
      : applyFilters(sorted, query);
  }

  /** Those whose names have these words, as the seller has translated them. */
  async function namedInHerLanguage(q: string): Promise<Product[]> {
    if (!q || currentLanguage() === ENGLISH) return [];
    const own = (await translations.read(db)).get(currentLanguage());
    const words = q.split(/\s+/);
    return shelf
      .list('all', 'newest')
      .filter(({ name }) => words.every((word) => own?.get(name)?.includes(word)));
  }

  async function found(
    { q, nearest, category, status, sort }: z.output<typeof searchQuery>,
    firstIds: string[] = [],
  ): Promise<Product[]> {
    const name = category && (shelf.categoryName(category) ?? category);
    if (name && isShut(name, status)) return [];
    const named = [
      ...firstIds.flatMap((id) => shelf.get(id) ?? []),
      ...(await namedInHerLanguage(q)),
    ];
    const matches = (
      named.length > 0 ? unique([...named, ...search.find(q)]) : search.find(q, nearest)
    ).filter((product) => hasStatus(product, status) && (!name || shelf.isIn(product, name)));
    return sort ? matches.sort(comparisonFor(sort, status)) : matches;
  }

  async function sendProducts(
    reply: FastifyReply,
    products: readonly Product[],
    query: z.output<typeof listQuery>,
  ): Promise<FastifyReply> {
    const { cards, sort, status } = query;
    const priced = cards ? pricedAsFiltered(products, query) : products;
    const isResorted = priced !== products && sort?.startsWith('price');
    const sorted = isResorted && sort ? priced.toSorted(comparisonFor(sort, status)) : priced;
    const slice = sendPage(reply, slicePage(sorted, pagingOrAll(query)));
    const encode = async (some: Product[]): Promise<Buffer> =>
      shelf.encode(await withCosts(db, reply.request.visitor?.role, some), cards);
    return sendEncoded(
      reply,
      slice.length > AT_ONCE ? jsonArrayOf(chunks(slice, AT_ONCE), encode) : await encode(slice),
    );
  }

  async function byUniqueness(
    request: Pick<FastifyRequest, 'visitor'> & { query: { oneOff?: boolean } },
    products: readonly Product[],
  ): Promise<readonly Product[]> {
    const { oneOff } = request.query;
    if (oneOff === undefined) return products;
    requirePermission(request, 'catalogue');
    const repeats = await repeatProductIds(db);
    return products.filter(({ _id }) => repeats.has(_id) !== oneOff);
  }

  app.get(
    '/api/products',
    operation(
      'optional',
      'listProducts',
      'Products, newest first and sold ones last; all of them unless paged',
      {
        querystring: listQuery,
        response,
      },
    ),
    async (request, reply) => {
      const { query } = request;
      if (query.status !== 'live') requirePermission(request, 'catalogue');
      await shelf.refresh();
      // A former slug resolves too, as it does in a product's own URL.
      const name = query.name && ((await shelf.find(query.name))?.slug ?? query.name);
      const named = listed(query);
      const products = named.length === 0 && name ? listed({ ...query, name }) : named;
      return sendProducts(reply, await byUniqueness(request, products), query);
    },
  );

  app.get(
    '/api/products/search',
    operation(
      'optional',
      'searchProducts',
      'Products that match every word, best first; all of them unless paged',
      {
        querystring: searchQuery,
        response,
      },
    ),
    async (request, reply) => {
      const { query } = request;
      if (query.status !== 'live') requirePermission(request, 'catalogue');
      await shelf.refresh();
      const isNumber = /^\d{1,3}$/.test(query.q) && may(request.visitor?.role, 'catalogue');
      const numbered = isNumber ? await productsNumbered(db, Number(query.q)) : [];
      const products = applyFilters(await found(query, numbered), query);
      return sendProducts(reply, await byUniqueness(request, products), query);
    },
  );

  app.get(
    '/api/products/facets',
    operation(
      'public',
      'listFacets',
      'The sizes, fabrics, tags and colours of a list or a search, each with its count',
      {
        querystring: searchQuery.pick({
          q: true,
          nearest: true,
          category: true,
          featured: true,
          inStock: true,
          minPrice: true,
          maxPrice: true,
          colour: true,
          size: true,
          fabric: true,
          tag: true,
        }),
        response: {
          200: facetsSchema
            .extend({
              understood: understoodSchema
                .optional()
                .describe('Of a search: its budget, and its trade words'),
            })
            .meta({ id: 'Facets' }),
        },
      },
    ),
    async ({ query }) => {
      await shelf.refresh();
      const { q, nearest, category } = query;
      const scope = listQuery.parse({ category });
      if (!q) return countFacets(listed(scope), query);
      const facets = await countFacets(await found({ ...scope, q, nearest }), query);
      return { ...facets, understood: readQuery(q).understood };
    },
  );

  app.get(
    '/api/products/:id',
    operation(
      'optional',
      'getProduct',
      'A product by id, slug, former slug or exact name. Staff see drafts too',
      {
        params: z.object({ id: z.string().max(300) }),
        response: { 200: productSchema },
      },
    ),
    async ({ params, visitor }, reply) => {
      await shelf.refresh();
      const product = await shelf.find(params.id);
      if (!product || !hasStatus(product, may(visitor?.role, 'catalogue') ? 'all' : 'live'))
        throw notFound(msg('Product not found'));
      return sendEncoded(reply, shelf.encodeOne(await withCost(db, visitor?.role, product)));
    },
  );
}
