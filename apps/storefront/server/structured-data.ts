import { priceFor, shortestCut, variantQuery } from '@pallu/rules';
import type { Product, ShopProfile, Variant } from '@pallu/sdk';

const SCHEMA = 'https://schema.org';

export function shopData({ name, tagline, logo, social }: ShopProfile, url: string): object {
  return {
    '@context': SCHEMA,
    '@type': 'OnlineStore',
    name,
    url,
    description: tagline || undefined,
    logo: logo || undefined,
    sameAs: Object.values(social).filter(Boolean),
  };
}

/** Cloth is offered as its shortest cut, as in the feeds, with its price for a metre beside it. */
function offerData(product: Product, { _id, title, price, stock }: Variant, url: string): object {
  const metres = shortestCut(product.minLength, stock);
  const length = (value: number): object => ({
    '@type': 'QuantitativeValue',
    value,
    unitCode: 'MTR',
  });
  const amount = { price: priceFor(price, metres), priceCurrency: 'INR' };
  return {
    '@type': 'Offer',
    // Google matches an offer to the feed's item of this id.
    sku: _id,
    name: product.variants.length > 1 ? title : undefined,
    url: url + variantQuery(product, _id),
    ...amount,
    priceSpecification: metres && {
      '@type': 'UnitPriceSpecification',
      ...amount,
      referenceQuantity: { ...length(metres), valueReference: length(1) },
    },
    availability: `${SCHEMA}/${stock > 0 ? 'InStock' : 'OutOfStock'}`,
  };
}

export function productData(product: Product, shop: ShopProfile, url: string): object {
  const { name, description, code, image, extraImages, variants, rating, reviews } = product;
  return {
    '@context': SCHEMA,
    '@type': 'Product',
    name,
    description,
    sku: code,
    image: [image, ...extraImages].filter(Boolean),
    brand: { '@type': 'Brand', name: shop.name },
    material: product.details.fabric || undefined,
    color: product.colours.join('/') || undefined,
    offers: variants.map((variant) => offerData(product, variant, url)),
    aggregateRating:
      reviews > 0
        ? { '@type': 'AggregateRating', ratingValue: rating, reviewCount: reviews }
        : undefined,
  };
}
