import { t } from '@pallu/messages';
import { z } from 'zod';
import { idSchema, requiredText, rupeesSchema, text } from '../../../platform/http';
import { hsnSchema, taxClassSchema } from '../tax';

export const newAddOnSchema = z
  .object({
    name: requiredText(120),
    description: text(500).default(''),
    price: rupeesSchema.describe('For each piece, or for each cut of cloth'),
    taxClass: taxClassSchema.default('fabric'),
    hsn: hsnSchema.default(''),
    extraDays: z.number().int().min(0).max(90).default(0),
    measurements: z
      .array(requiredText(60))
      .max(20)
      .refine((labels) => new Set(labels).size === labels.length, {
        error: () => t('Each measurement needs its own label.'),
      })
      .default([])
      .describe('The labels of the fields that the shopper fills in'),
    categoryIds: z.array(idSchema).max(200).default([]),
    productIds: z.array(idSchema).max(2000).default([]),
  })
  .meta({ id: 'NewAddOn' });
export type NewAddOn = z.output<typeof newAddOnSchema>;

export const addOnSchema = newAddOnSchema.extend({ _id: z.string() }).meta({ id: 'AddOn' });
export type AddOn = z.output<typeof addOnSchema>;

export const measurementsSchema = z.record(z.string().max(60), text(60));
export type Measurements = z.output<typeof measurementsSchema>;

export const addOnChoicesSchema = z
  .array(
    z
      .object({ id: idSchema, measurements: measurementsSchema.optional() })
      .meta({ id: 'AddOnChoice' }),
  )
  .max(10);
export type AddOnChoice = z.output<typeof addOnChoicesSchema>[number];
