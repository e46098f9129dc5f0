import { fromStoredQuantity, toHundredths, toRupees, type Unit } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import { sum, unique } from '../../../platform/collections';
import { fromJson } from '../../../platform/db';
import { toPublicUrl } from '../../site/media';
import {
  shownStock,
  type Product,
  type ProductRecord,
  type Variant,
  type VariantRecord,
} from '../products';
import {
  discountAt,
  priorPrice,
  promotionPrice,
  quantityOffersAt,
  type PricePoint,
  type PromotionRow,
} from '../promotions';
import type { Rating } from './ratings';
import { buyable } from './traits';

interface RelatedRecords {
  apiUrl: string;
  category: string;
  collections: string[];
  rating: Rating | undefined;
  promotions: PromotionRow[];
  priceHistory: Map<string, PricePoint[]>;
  holds: Map<string | null, number>;
  now: number;
}

function presentVariant(
  variant: VariantRecord,
  unit: Unit,
  { promotions, priceHistory, holds, now }: RelatedRecords,
): Variant {
  const { id, title, sku, barcode, weight, stock } = variant;
  const price = promotionPrice(variant.price, discountAt(promotions, now));
  const listPrice = Math.max(variant.listPrice ?? 0, variant.price);
  const isCut = listPrice > price;
  return {
    _id: id,
    title,
    options: fromJson(variant.optionValues),
    sku,
    barcode,
    weight,
    price: toRupees(price),
    regularPrice: toRupees(variant.price),
    listPrice: isCut ? toRupees(listPrice) : null,
    priorPrice: isCut
      ? toRupees(priorPrice(priceHistory.get(id) ?? [], promotions, now) ?? price)
      : null,
    stock: shownStock(stock, unit),
    stockCounted: stock !== null,
    held: fromStoredQuantity(holds.get(id) ?? 0, unit),
  };
}

export function presentProduct(record: ProductRecord, related: RelatedRecords): Product {
  const { apiUrl, category, collections, rating } = related;
  const {
    slug,
    code,
    name,
    description,
    status,
    unit,
    minLength,
    lengthStep,
    optionName,
    taxClass,
    hsn,
    weight,
    seoTitle,
    seoDescription,
  } = record;
  const variants = record.variants.map((variant) => presentVariant(variant, unit, related));
  const offered = buyable(variants);
  const cheapest = offered.reduce((best, variant) => (variant.price < best.price ? variant : best));
  const deals = unit === 'piece' && quantityOffersAt(related.promotions, related.now);
  return {
    _id: record.id,
    slug,
    code,
    name,
    category,
    collections,
    description,
    price: cheapest.price,
    highestPrice: Math.max(...offered.map(({ price }) => price)),
    regularPrice: cheapest.regularPrice,
    listPrice: cheapest.listPrice,
    priorPrice: cheapest.priorPrice,
    ...(deals && {
      deals: fromJson(deals).map(({ quantity, discount, price }) => ({
        quantity,
        percent: discount / 100,
        price: toRupees(price),
      })),
    }),
    stock: sum(variants, (variant) => toHundredths(variant.stock)) / 100,
    held: sum(variants, (variant) => toHundredths(variant.held)) / 100,
    stockCounted: variants.every((variant) => variant.stockCounted),
    image: toPublicUrl(record.image, apiUrl),
    extraImages: fromJson(record.extraImages).map((image) => toPublicUrl(image, apiUrl)),
    featured: record.featured === 1,
    rating: rating ? Math.round(rating.average * 10) / 10 : 0,
    reviews: rating?.count ?? 0,
    status,
    unit,
    minLength: minLength === null ? undefined : minLength / 100,
    lengthStep: lengthStep === null ? undefined : lengthStep / 100,
    optionName,
    variants,
    options: fromJson(record.optionNames).map((option, index) => ({
      name: option,
      values: unique(variants.map(({ options }) => options[index] ?? '')),
    })),
    optionPictures: fromJson(record.optionPictures).map(({ value, image }) => ({
      value,
      image: toPublicUrl(image, apiUrl),
    })),
    video: toPublicUrl(record.video, apiUrl),
    tags: fromJson(record.tags),
    colours: fromJson(record.colours),
    details: fromJson(record.details),
    taxClass,
    hsn,
    weight,
    barcode: variants.length === 1 ? cheapest.barcode : '',
    seoTitle,
    seoDescription,
    createdAt: toIsoTime(record.createdAt),
    updatedAt: toIsoTime(record.updatedAt),
  };
}
