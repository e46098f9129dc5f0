import type { Row } from '../../../platform/sheets';
import type { ProductRecord } from '../../catalogue/products';
import type { Listing, ListedVariant } from './reading';

/** For a source that gives a product a row above its variants'. A variant without a weight takes that row's. */
export function weightsOf(
  head: Row,
  offers: ListedVariant[],
  gramsIn: (row: Row) => number | undefined,
): { ofProduct?: number; offers: ListedVariant[] } {
  const ofProduct = offers.some(({ row }) => row === head) ? undefined : gramsIn(head);
  const otherwise = ofProduct ? null : undefined;
  return {
    ofProduct,
    offers: offers.map((offer) => ({ ...offer, weight: gramsIn(offer.row) ?? otherwise })),
  };
}

/**
 * Most files have a weight on each row, and none for the product. One that all rows share becomes the
 * product's, so that the seller changes it in one place. If they differ, each variant keeps its own, and
 * the product gets the heaviest, for the variants that have none.
 */
export function withSharedWeight(listing: Listing, saved: ProductRecord | undefined): Listing {
  const { fields, offers, ifUnknown } = listing;
  const weights = new Set(offers.flatMap(({ weight }) => weight ?? []));
  const isOfSomeVariants = ifUnknown && saved && saved.variants.length > 1;
  const tellsThemApart =
    fields.weight !== undefined || offers.some(({ weight }) => weight === null);
  if (weights.size === 0 || isOfSomeVariants || tellsThemApart) return listing;
  return {
    ...listing,
    fields: { ...fields, weight: Math.max(...weights) },
    offers: weights.size > 1 ? offers : offers.map((offer) => ({ ...offer, weight: null })),
  };
}
