import { DAY, isColourOption, isSizeOption, startOfDay } from '@pallu/rules';
import type { CollectionRule } from '../collections';
import type { Product, Variant } from '../products';

/** One way to buy a product. Its words are in lower case. */
export interface VariantOnSale {
  variant: Variant;
  price: number;
  size: string | undefined;
  colours: readonly string[];
}

interface Traits {
  fabric: string;
  offers: VariantOnSale[];
}

/** Those in stock. A product that has sold out is still found by what it was. */
export function buyable(variants: readonly Variant[]): readonly Variant[] {
  const left = variants.filter(({ stock }) => stock > 0);
  return left.length > 0 ? left : variants;
}

function findTraits({ options, variants, colours, details }: Product): Traits {
  const sizeAt = options.findIndex(({ name }) => isSizeOption(name));
  const colourAt = options.findIndex(({ name }) => isColourOption(name));
  const chosen = options[colourAt]?.values.map((value) => value.toLowerCase()) ?? [];
  const shared = colours.filter((colour) => !chosen.includes(colour));
  return {
    // "Pure silk with zari" is pure silk.
    fabric: (details.fabric.toLowerCase().split(/,| with /)[0] ?? '').trim(),
    offers: buyable(variants).map((variant) => ({
      variant,
      price: variant.price,
      size: variant.options[sizeAt]?.toLowerCase(),
      colours: shared.concat(variant.options[colourAt]?.toLowerCase() ?? []),
    })),
  };
}

// By the list of variants, which is replaced whenever the shelf changes a product in place.
const known = new WeakMap<Product['variants'], Traits>();

/** What filters and rules go by. */
export function traitsOf(product: Product): Traits {
  let traits = known.get(product.variants);
  if (!traits) known.set(product.variants, (traits = findTraits(product)));
  return traits;
}

export function meetsRule(product: Product, rule: CollectionRule, today: string): boolean {
  const { fabric, offers } = traitsOf(product);
  const anyOf = (wanted: string[], own: readonly string[]): boolean =>
    wanted.length === 0 || wanted.some((each) => own.includes(each));
  return (
    anyOf(rule.tags, product.tags) &&
    anyOf(rule.fabrics, [fabric, product.category.toLowerCase()]) &&
    (rule.newDays === null ||
      Date.parse(product.createdAt) >= startOfDay(today) - (rule.newDays - 1) * DAY) &&
    offers.some(
      ({ price, colours }) =>
        anyOf(rule.colours, colours) &&
        price >= (rule.minPrice ?? 0) &&
        price <= (rule.maxPrice ?? Infinity),
    )
  );
}
