import { msg } from '@pallu/messages';
import {
  joinOptions,
  MAX_DESCRIPTION_LENGTH,
  MAX_EXTRA_IMAGES,
  MAX_NAME_LENGTH,
  MAX_STOCK,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  MAX_VARIANTS,
  UNITS,
} from '@pallu/rules';
import { z } from 'zod';
import {
  gramsSchema,
  idSchema,
  linkSchema,
  refusal,
  requiredText,
  rupeesSchema,
  text,
  timeSchema,
} from '../../../platform/http';
import { hsnSchema, taxClassSchema } from '../tax';

const MAX_OPTIONS = 20;
const NO_CATEGORY = refusal(msg('Please select a category'));
// eslint-disable-next-line pallu/words -- the API's description
const OWN_WEIGHT = "Grams, of a piece or a metre. Null leaves it to the product's";

export const detailsSchema = z.object({
  fabric: text(200),
  length: text(200),
  width: text(200),
  blousePiece: text(200),
  care: text(2000),
  origin: text(200),
});

function partsSchema(length: number): z.ZodArray<ReturnType<typeof requiredText>> {
  return z
    .array(requiredText(length))
    .max(MAX_OPTIONS)
    .refine(
      (parts) => joinOptions(parts).length <= length,
      refusal(msg('Together these can have at most {length} characters.', { length })),
    );
}

const stockSchema = z.number().min(0).max(MAX_STOCK);
const metresSchema = z.number().min(0.01).max(99);

const offerFields = z
  .object({
    price: rupeesSchema.describe(
      'The regular price. A running sale’s price, sent back, changes nothing',
    ),
    regularPrice: rupeesSchema.describe(
      'The regular price, even if it equals an offer’s. If it is changed, `price` is passed over',
    ),
    listPrice: rupeesSchema
      .nullable()
      .describe('The struck-out price; shown only if above `price`'),
    cost: rupeesSchema
      .nullable()
      .describe('What the seller paid; null if unknown. On a product, it sets every variant’s'),
    sku: text(100),
    barcode: text(100),
    stock: stockSchema.nullable().describe('Pieces or metres; null means not counted'),
    stockCounted: z.boolean(),
    expectedStock: stockSchema
      .nullable()
      .describe('The stock that the editor saw. If it has changed since, the answer is 409'),
  })
  .partial();

const variantInputSchema = offerFields
  .extend({
    _id: idSchema.optional(),
    options: partsSchema(MAX_NAME_LENGTH)
      .optional()
      .describe("Its value of each of the product's options"),
    title: text(MAX_NAME_LENGTH).optional().describe('Those values as one text: "M / Red"'),
    weight: gramsSchema.nullable().optional().describe(OWN_WEIGHT),
  })
  .meta({ id: 'VariantChanges' });
export type VariantInput = z.output<typeof variantInputSchema>;

const productFields = z.object({
  ...offerFields.shape,
  name: requiredText(MAX_NAME_LENGTH),
  category: z.string(NO_CATEGORY).trim().min(1, NO_CATEGORY).max(100),
  slug: text(MAX_NAME_LENGTH).describe('Made from the name if left out. Former slugs keep working'),
  collections: z.array(requiredText(100)).max(20).describe('Other categories that also list it'),
  description: text(MAX_DESCRIPTION_LENGTH),
  image: linkSchema,
  extraImages: z.array(linkSchema.min(1)).max(MAX_EXTRA_IMAGES),
  featured: z.boolean(),
  status: z.enum(['draft', 'live']),
  unit: z.enum(UNITS),
  minLength: metresSchema,
  lengthStep: metresSchema,
  optionNames: partsSchema(100).describe('What the shopper chooses, such as Size and Colour'),
  optionName: text(100).describe('Those names as one text: "Size / Colour"'),
  optionPictures: z
    .array(z.object({ value: requiredText(MAX_NAME_LENGTH), image: linkSchema.min(1) }))
    .max(MAX_VARIANTS)
    .describe('Shown when a value, such as a colour, is chosen'),
  video: linkSchema,
  tags: z.array(requiredText(MAX_TAG_LENGTH)).max(MAX_TAGS).describe('Kept in lower case'),
  variants: z
    .array(variantInputSchema)
    .min(1)
    .max(MAX_VARIANTS)
    .describe('Matched by `_id` or else by title. In an edit, one that is left out stays as it is'),
  seoTitle: text(300).describe('For search engines, in place of the name'),
  seoDescription: text(1000).describe('For search engines, in place of the description'),
  colours: z.array(requiredText(40)).max(8),
  details: detailsSchema.partial(),
  taxClass: taxClassSchema,
  hsn: hsnSchema,
  weight: gramsSchema
    .nullable()
    .describe("Grams, of a piece or a metre. Null leaves it to the category's"),
});

export const productChangesSchema = productFields.partial().meta({ id: 'ProductChanges' });
export type ProductChanges = z.output<typeof productChangesSchema>;

export const newProductSchema = productFields
  .partial()
  .extend(productFields.pick({ name: true, category: true }).shape)
  .extend({ addOnsOf: idSchema.optional().describe('A product whose own add-ons it gets too') })
  .meta({ id: 'NewProduct' });
export type NewProduct = z.output<typeof newProductSchema>;

const offerSchema = z.object({
  price: z.number().describe('What is paid now, in rupees, for a piece or a metre'),
  regularPrice: z.number().describe('The price when no sale is running'),
  listPrice: z.number().nullable().describe('The higher price to strike out, if any'),
  priorPrice: z
    .number()
    .nullable()
    .describe('Beside a `listPrice`: the lowest price of the 30 days before the cut'),
  cost: z
    .number()
    .nullable()
    .optional()
    .describe(
      'Only for staff who see reports, on a product that has one. Null if unknown, or if the variants’ differ',
    ),
  barcode: z.string().describe('Of a product: its only variant’s'),
  stock: z.number(),
  held: z.number().describe('Taken by orders that are not yet paid, so it may come back'),
  stockCounted: z
    .boolean()
    .describe('When false, `stock` reads as the most that one order may take'),
});

const variantSchema = offerSchema
  .extend({
    _id: z.string(),
    title: z.string().describe('Made from its `options`'),
    options: z.array(z.string()).describe("Its value of each of the product's options"),
    sku: z.string(),
    weight: z.number().nullable().describe(OWN_WEIGHT),
  })
  .meta({ id: 'Variant' });
export type Variant = z.output<typeof variantSchema>;

export const productSchema = offerSchema
  .extend({
    _id: z.string(),
    slug: z.string(),
    code: z.string().describe('A short code to quote in chat'),
    name: z.string(),
    category: z.string(),
    collections: z.array(z.string()),
    description: z.string(),
    image: z.string(),
    extraImages: z.array(z.string()),
    featured: z.boolean(),
    rating: z.number(),
    reviews: z.number(),
    status: z.enum(['draft', 'live', 'archived']),
    unit: z.enum(UNITS),
    minLength: z.number().optional(),
    lengthStep: z.number().optional(),
    highestPrice: z.number().describe('Of the variants in stock, as `price` is their lowest'),
    deals: z
      .array(z.object({ quantity: z.number(), percent: z.number(), price: z.number() }))
      .optional()
      .describe('The running offers by quantity that it counts for, if any'),
    optionName: z.string(),
    options: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
    optionPictures: z.array(z.object({ value: z.string(), image: z.string() })),
    video: z.string(),
    tags: z.array(z.string()),
    variants: z.array(variantSchema),
    colours: z.array(z.string()),
    details: detailsSchema,
    taxClass: taxClassSchema,
    hsn: z.string(),
    weight: z.number().nullable().describe('Grams, of a piece or a metre'),
    seoTitle: z.string(),
    seoDescription: z.string(),
    createdAt: timeSchema,
    updatedAt: timeSchema.describe('Of its last edit, or the last change of its stock'),
  })
  .meta({ id: 'Product' });
export type Product = z.output<typeof productSchema>;
