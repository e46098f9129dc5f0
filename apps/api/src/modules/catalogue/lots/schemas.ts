import { msg, say, t } from '@pallu/messages';
import { MAX_DESCRIPTION_LENGTH, MAX_LOT_PHOTOS, MAX_NAME_LENGTH } from '@pallu/rules';
import { z } from 'zod';
import { rupeesSchema, text, timeSchema } from '../../../platform/http';
import { detailsSchema, productSchema } from '../products';
import { hsnSchema, taxClassSchema } from '../tax';

export const photoKeySchema = z.string().regex(/^[\w-]{1,64}$/, {
  error: () => t("A photo's key has up to 64 letters, digits and hyphens."),
});

const pieceSchema = z
  .object({
    photos: z
      .array(z.object({ key: photoKeySchema, takenAt: z.number().describe('Epoch milliseconds') }))
      .min(1)
      .describe('The main one first. They may still be on their way'),
    price: rupeesSchema.nullable(),
    name: text(MAX_NAME_LENGTH).describe('Made from its colours and the fabric if empty'),
  })
  .meta({ id: 'LotPiece' });

function keysOf(pieces: z.output<typeof pieceSchema>[]): string[] {
  return pieces.flatMap(({ photos }) => photos.map(({ key }) => key));
}

export const TOO_MANY_PHOTOS = msg('A lot can have at most {limit} photos.', {
  limit: MAX_LOT_PHOTOS,
});

export const sheetSchema = z
  .object({
    title: text(120),
    note: text(1000).describe("Stands at the top of the lot's page"),
    category: text(100),
    kind: text(40).describe('The last word of a suggested name, such as "Saree"'),
    description: text(MAX_DESCRIPTION_LENGTH),
    details: detailsSchema,
    taxClass: taxClassSchema,
    hsn: hsnSchema,
    pieces: z
      .array(pieceSchema)
      .refine((pieces) => keysOf(pieces).length <= MAX_LOT_PHOTOS, {
        error: () => say(TOO_MANY_PHOTOS),
      })
      .refine((pieces) => new Set(keysOf(pieces)).size === keysOf(pieces).length, {
        error: () => t('A photo can belong to one piece only.'),
      }),
  })
  .meta({ id: 'LotSheet' });
export type Sheet = z.output<typeof sheetSchema>;

export const lotWordsSchema = z
  .object({ title: sheetSchema.shape.title.min(1), note: sheetSchema.shape.note })
  .partial();

export const photoSchema = z
  .object({ key: z.string(), image: z.string(), colours: z.array(z.string()) })
  .meta({ id: 'LotPhoto' });
export type Photo = z.output<typeof photoSchema>;

export const lotSummarySchema = z
  .object({
    _id: z.string(),
    title: z.string(),
    status: z.enum(['draft', 'scheduled', 'open', 'withdrawn']),
    image: z.string(),
    pieceCount: z.number(),
    url: z.string().nullable().describe('Its page in the shop, once it is published'),
    opensAt: timeSchema.nullable(),
    createdAt: timeSchema,
  })
  .meta({ id: 'LotSummary' });
export type LotSummary = z.output<typeof lotSummarySchema>;

export const lotSchema = z
  .object({
    ...lotSummarySchema.shape,
    sheet: sheetSchema,
    photos: z.array(photoSchema).describe('Those that have arrived'),
    products: z.array(productSchema).describe('Empty until it is published'),
    productIds: z.array(z.string()).describe('Piece 1 first, with those that are deleted'),
  })
  .meta({ id: 'Lot' });
export type Lot = z.output<typeof lotSchema>;

export const lotPageSchema = z
  .object({
    slug: z.string(),
    title: z.string(),
    note: z.string(),
    image: z.string(),
    opensAt: timeSchema,
    open: z.boolean(),
    products: z
      .array(productSchema)
      .describe("In the seller's order, sold ones last. Empty until it opens"),
  })
  .meta({ id: 'LotPage' });
export type LotPage = z.output<typeof lotPageSchema>;
