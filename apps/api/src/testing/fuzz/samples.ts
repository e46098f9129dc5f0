import type { Samples } from '../arbitrary';
import type { Answer } from '../caller';
import { BOUTIQUE } from '../orders';

export type Body = Answer['body'];

export const ids = (items: Body[]) => items.map(({ _id }) => _id);

/** Right values for a field of any call, by the field's name. */
export function samplesByName(products: Body[], categoryIds: string[], image: string): Samples {
  const BY_NAME: [RegExp, unknown[]][] = [
    [/^(id|ids|add|remove|productIds?)$/, ids(products)],
    [/^(variantId|_id)$/, products.flatMap(({ variants }) => ids(variants))],
    [/^categoryIds$/, categoryIds],
    [/^language$/, ['ta']],
    [/^slug$/, products.map(({ slug }) => slug)],
    [/password$/i, ['a long password']],
    [/email$/i, ['fuzz@example.com']],
    [/(phone|whatsapp)$/i, ['9876543210']],
    [/(category|collections?)$/i, ['Silk', 'Cotton']],
    [
      /(images?|url|link|logo|video|instagram|facebook|youtube|pinterest)$/i,
      [image, '/media/none.webp'],
    ],
    [/^state$/, ['Telangana', 'Goa']],
    [/^pincode$/, ['500001']],
    [/^country$/, ['IN', 'IN', 'US']],
    [/^gstin$/, [BOUTIQUE.gstin]],
    [/^(coupon|code)$/, ['TEN', 'NEW']],
    [/^reference$/, ['000011112222']],
    [/^trackingNumber$/, ['EX123456789IN', '0012345678']],
    [/^hsn$/, ['5007']],
    [/^month$/, ['2026-11']],
    [/^(holdUntil|at|upTo)$/, ['2026-11-03T00:00:00Z']],
  ];
  return (name) => BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
}
