import { currentLanguage, t } from '@pallu/messages';
import {
  describePrice,
  escapeHtml,
  formatDateTime,
  formatMoney,
  previewPicture,
  priceFor,
  shortestCut,
  variantQuery,
} from '@pallu/rules';
import type { LotPage, Product, Variant } from '@pallu/sdk';
import { canonicalPath } from '../src/data/language';
import type { PageFacts } from '../src/data/rendering';
import { documentTitle } from '../src/data/titles';
import { jsonScript, tag } from './markup';
import { productData, shopData } from './structured-data';

function excerpt(parts: (string | false | undefined)[]): string {
  const characters = Array.from(parts.filter(Boolean).join(' · ').replace(/\s+/g, ' ').trim());
  return characters.length > 160 ? `${characters.slice(0, 159).join('')}…` : characters.join('');
}

/** The price comes first, because a chat's preview shows only the start. */
function describeProduct(
  { minLength, description, seoDescription }: Product,
  { price, stock, held }: Product | Variant,
): string {
  const amount = describePrice(price, shortestCut(minLength, stock));
  return excerpt([
    amount,
    stock === 0 && (held > 0 ? t('Booked') : t('Sold')),
    seoDescription || description,
  ]);
}

function describeLot({ note, open, opensAt, products }: LotPage): string {
  const prices = products.filter(({ stock }) => stock > 0).map(({ price }) => price);
  const offer =
    prices.length > 0 &&
    t('{count, plural, one {# piece} other {# pieces}} from {price}', {
      count: prices.length,
      price: formatMoney(Math.min(...prices)),
    });
  return excerpt([open ? offer : t('Opens {opensAt}', { opensAt: formatDateTime(opensAt) }), note]);
}

function describe({ product, variant, lot, text, shop }: PageFacts): string | undefined {
  if (product) return describeProduct(product, variant ?? product);
  const own = lot ? describeLot(lot) : excerpt([text]);
  return own || (shop && (shop.tagline || t('Shop online at {name}', { name: shop.name })));
}

function structuredData({ shop, product, path }: PageFacts, shopUrl: string): object | undefined {
  if (shop && product) return productData(product, shop, shopUrl + (path ?? ''));
  return shop && path === '/' ? shopData(shop, shopUrl) : undefined;
}

/** The title, and what link previews and search engines read. */
export function metadata(facts: PageFacts & { path: string }, shopUrl: string): string {
  const { shop, title, image, product, variant, path } = facts;
  const offer = variant ?? product;
  const shopName = shop?.name ?? t('Shop');
  const unlisted = facts.unlisted === true || facts.missing === true;
  const offered = shop && !unlisted ? shop.languages : [];
  const urlIn = (language: string): string => shopUrl + canonicalPath(offered, language, path);
  const url = offered.length > 0 ? urlIn(currentLanguage()) : undefined;
  const description = describe(facts);
  const data = structuredData(facts, shopUrl);
  const preview = {
    'og:type': product ? 'product' : 'website',
    'og:site_name': shopName,
    'og:title': title || shopName,
    'og:description': description,
    'og:url': url && url + (product && variant ? variantQuery(product, variant._id) : ''),
    'og:image': image && previewPicture(image),
    'product:price:amount':
      offer && priceFor(offer.price, shortestCut(product?.minLength, offer.stock)).toFixed(2),
    'product:price:currency': product && 'INR',
  };
  return [
    `<title>${escapeHtml(documentTitle(title, shopName))}</title>`,
    description && tag('meta', { name: 'description', content: description }),
    url && tag('link', { rel: 'canonical', href: url }),
    ...(offered.length > 1 ? offered : []).map((hreflang) =>
      tag('link', { rel: 'alternate', hreflang, href: urlIn(hreflang) }),
    ),
    ...Object.entries(preview).map(
      ([property, content]) => content && tag('meta', { property, content }),
    ),
    image && tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    unlisted ? tag('meta', { name: 'robots', content: 'noindex' }) : '',
    data ? jsonScript({ type: 'application/ld+json' }, data) : '',
  ].join('');
}
