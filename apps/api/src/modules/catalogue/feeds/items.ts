import {
  colourLabel,
  feedPicture,
  isColourOption,
  isSizeOption,
  pictureFor,
  priceFor,
  shortestCut,
  toHundredths,
  variantQuery,
} from '@pallu/rules';
import { chunks } from '../../../platform/collections';
import type { Product, Variant } from '../products';

const BATCH = 100;

const MAX_TITLE = 150;
const MAX_DESCRIPTION = 5000;
const MAX_EXTRA_PICTURES = 10;

/** What both feeds say of one variant. An empty string is a field that it lacks. */
export interface FeedItem {
  id: string;
  groupId: string;
  title: string;
  description: string;
  link: string;
  image: string;
  extraImages: string[];
  /** Pieces, or the shortest cuts, that can be bought. */
  quantity: number;
  price: string;
  salePrice: string;
  /** For cloth by the metre: the length that the price buys. */
  metres: number | undefined;
  category: string;
  colour: string;
  size: string;
  material: string;
  origin: string;
}

function clip(text: string, max: number): string {
  // XML has no way to write control characters.
  const clean = text.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, '');
  return clean.length <= max ? clean : `${clean.slice(0, max - 1).replace(/\p{Cs}$/u, '')}…`;
}

function amount(rupees: number): string {
  return `${(toHundredths(rupees) / 100).toFixed(2)} INR`;
}

function optionValue(
  { options }: Product,
  variant: Variant,
  isWanted: (name: string) => boolean,
): string | undefined {
  return variant.options[options.findIndex(({ name }) => isWanted(name))];
}

function itemOf(product: Product, variant: Variant, shopUrl: string): FeedItem {
  const { name, minLength, variants } = product;
  // The price in a feed must be one that can be paid, so cloth is offered as its shortest cut.
  const metres = shortestCut(minLength, variant.stock);
  const units = metres ?? 1;
  const picture = (url: string): string => feedPicture(new URL(url, shopUrl).href);
  const title = [name, variant.title, metres && `${metres} m`].filter(Boolean).join(', ');
  const colour =
    optionValue(product, variant, isColourOption) ??
    product.colours.slice(0, 3).map(colourLabel).join('/');
  return {
    id: variant._id,
    groupId: variants.length > 1 ? product._id : '',
    title: clip(title, MAX_TITLE),
    description: clip(product.description || name, MAX_DESCRIPTION),
    link: `${shopUrl}/product/${encodeURIComponent(product.slug)}${variantQuery(product, variant._id)}`,
    image: picture(pictureFor(product, variant.options) ?? product.image),
    extraImages: product.extraImages.slice(0, MAX_EXTRA_PICTURES).map(picture),
    quantity: Math.floor(toHundredths(variant.stock) / toHundredths(units)),
    price: amount(priceFor(variant.listPrice ?? variant.price, metres)),
    salePrice: variant.listPrice ? amount(priceFor(variant.price, metres)) : '',
    metres,
    category: clip(product.category, 100),
    colour: clip(colour, 100),
    size: clip(
      optionValue(product, variant, isSizeOption) ??
        (variants.length > 1 && !/^colou?r$/i.test(product.optionName)
          ? variant.title
          : 'One size'),
      100,
    ),
    material: clip(product.details.fabric, 200),
    origin: product.details.origin,
  };
}

/** Neither service takes a product without a picture. */
export function* feedItems(products: readonly Product[], shopUrl: string): Generator<FeedItem[]> {
  for (const batch of chunks(
    products.filter(({ image }) => image),
    BATCH,
  ))
    yield batch.flatMap((product) =>
      product.variants.map((variant) => itemOf(product, variant, shopUrl)),
    );
}
