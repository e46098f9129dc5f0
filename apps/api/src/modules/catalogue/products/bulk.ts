import { t } from '@pallu/messages';
import { MAX_PRICE, movePrice, toRupees } from '@pallu/rules';
import { z } from 'zod';
import { idSchema, requiredText } from '../../../platform/http';
import type { ProductRecord, VariantRecord } from './records';
import { productChangesSchema, type ProductChanges } from './schemas';

const MAX_AT_ONCE = 500;

const bulkChangesSchema = z
  .strictObject({
    ...productChangesSchema.pick({
      category: true,
      status: true,
      featured: true,
      taxClass: true,
      hsn: true,
      weight: true,
      price: true,
      stock: true,
    }).shape,
    pricePercent: z
      .number()
      .min(-90)
      .max(500)
      .optional()
      .describe('Moves each price by this much, to the nearest rupee'),
    joinCollection: requiredText(100).optional(),
    leaveCollection: requiredText(100).optional(),
  })
  .refine((changes) => Object.keys(changes).length > 0, {
    error: () => t('Please choose something to change.'),
  })
  .refine(({ price, pricePercent }) => price === undefined || pricePercent === undefined, {
    error: () => t('Give a new price or a percentage, not both.'),
  })
  .meta({ id: 'BulkChanges', description: '`price` and `stock` are set on every variant' });
export type BulkChanges = z.output<typeof bulkChangesSchema>;

export const bulkEditSchema = z.object({
  ids: z.array(idSchema).min(1).max(MAX_AT_ONCE),
  changes: bulkChangesSchema,
});

function movedPrice({ price }: VariantRecord, percent: number): number {
  return Math.min(MAX_PRICE, movePrice(toRupees(price), percent));
}

/** What a bulk edit means for one product, which is now listed in `collections`. */
export function changesForOne(
  { price, stock, pricePercent, joinCollection, leaveCollection, ...shared }: BulkChanges,
  saved: ProductRecord,
  collections: string[],
): ProductChanges {
  const staying = collections.filter((name) => name !== leaveCollection);
  return {
    ...shared,
    collections: joinCollection ? [...staying, joinCollection] : staying,
    variants: saved.variants.map((variant) => ({
      _id: variant.id,
      price: pricePercent ? movedPrice(variant, pricePercent) : price,
      ...(stock !== undefined && { stock, stockCounted: stock !== null }),
    })),
  };
}
