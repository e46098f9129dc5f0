import type { Product, ShopProfile } from '@pallu/sdk';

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
    offers: variants.map(({ title, price, stock }) => ({
      '@type': 'Offer',
      name: variants.length > 1 ? title : undefined,
      url,
      price,
      priceCurrency: 'INR',
      availability: `${SCHEMA}/${stock > 0 ? 'InStock' : 'OutOfStock'}`,
    })),
    aggregateRating:
      reviews > 0
        ? { '@type': 'AggregateRating', ratingValue: rating, reviewCount: reviews }
        : undefined,
  };
}
