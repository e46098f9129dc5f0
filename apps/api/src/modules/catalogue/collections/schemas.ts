import { z } from 'zod';
import {
  daySchema,
  idSchema,
  linkSchema,
  requiredText,
  rupeesSchema,
  text,
} from '../../../platform/http';

const anyOf = z.array(requiredText(200).toLowerCase()).max(50).default([]);

const ruleSchema = z
  .object({
    tags: anyOf,
    fabrics: anyOf.describe("A product's category, or its fabric as the facets name it"),
    colours: anyOf,
    minPrice: rupeesSchema.nullable().default(null),
    maxPrice: rupeesSchema.nullable().default(null),
    newDays: z
      .number()
      .int()
      .min(1)
      .max(365)
      .nullable()
      .default(null)
      .describe('Listed within so many days, today included'),
  })
  .describe('A product must meet each condition that is set, by any one entry of a list');
export type CollectionRule = z.output<typeof ruleSchema>;

const productIds = z.array(idSchema).max(500);

const fields = z.object({
  title: requiredText(100),
  description: text(500),
  image: linkSchema.describe("The cover. If empty, a product's picture stands in"),
  rule: ruleSchema.nullable().describe('Gathers pieces besides those picked by hand'),
  startsOn: daySchema.nullable(),
  endsOn: daySchema.nullable().describe('The last day on which shoppers see it'),
});

export const newCollectionSchema = fields
  .partial()
  .extend({ title: fields.shape.title, add: productIds.optional().describe('Products to pick') })
  .meta({ id: 'NewCollection' });
export type NewCollection = z.output<typeof newCollectionSchema>;

export const collectionChangesSchema = newCollectionSchema
  .partial()
  .extend({ remove: productIds.optional() })
  .meta({ id: 'CollectionChanges' });
export type CollectionChanges = z.output<typeof collectionChangesSchema>;

export const collectionSchema = fields
  .extend({
    _id: z.string().describe("Its category's"),
    slug: z.string(),
    state: z.enum(['scheduled', 'open', 'ended']),
    productIds: z.array(z.string()).describe('Those picked by hand'),
    count: z.number().describe('Its live products, by hand and by rule'),
  })
  .meta({ id: 'Collection' });
export type Collection = z.output<typeof collectionSchema>;

export const aisleSchema = z
  .object({
    _id: z.string(),
    name: z.string().describe('What products and filters call it'),
    slug: z.string(),
    title: z.string(),
    description: z.string(),
    image: z.string().describe("Its own, or else one of its products'"),
    count: z.number().describe('Its live products'),
    collection: z.boolean(),
  })
  .meta({ id: 'Aisle' });
export type Aisle = z.output<typeof aisleSchema>;
