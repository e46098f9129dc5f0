import { UNITS } from '@pallu/rules';
import { z } from 'zod';
import { queryFlag } from '../../../platform/http';
import { mappingSchema } from './formats/sheet-fields';
import { PRODUCT_FORMATS } from './reading';

/** In the order that they are brought in. */
export const FILE_KINDS = [
  'categories',
  'products',
  'inventory',
  'customers',
  'orders',
  'redirects',
] as const;

export const importOptionsSchema = z.object({
  dryRun: queryFlag.optional().describe('Says what would happen, and changes nothing'),
  keepAllPictures: queryFlag
    .optional()
    .describe("Raises the shop's limit on extra pictures as needed"),
  copyPictures: queryFlag.optional().describe('Copies linked pictures into the shop afterwards'),
  includeHiddenRows: queryFlag.optional().describe("Takes a workbook's hidden rows too"),
});
export type ImportOptions = z.output<typeof importOptionsSchema>;

const warningsSchema = z.array(
  z.object({
    message: z.string(),
    rows: z.array(z.number()).describe('Empty if it concerns the whole file'),
  }),
);

export const categoryImportSchema = z
  .object({
    created: z.number(),
    updated: z.number(),
    failed: z.array(z.object({ row: z.number(), message: z.string() })),
    warnings: warningsSchema,
    refusedCsv: z
      .string()
      .describe('The refused rows as a file to mend and send again; empty if there are none'),
  })
  .meta({ id: 'CategoryImport' });

export const productImportSchema = z
  .object({
    ...categoryImportSchema.shape,
    kind: z.enum(FILE_KINDS),
    format: z.enum(PRODUCT_FORMATS),
    unchanged: z.number().describe('Those of `updated` that the file says nothing new about'),
    columns: z.array(z.string()),
    examples: z.array(z.string()).describe('With a `mapping`: a cell of each column'),
    priceColumn: z.string().nullable(),
    stockColumn: z.string().nullable(),
    doubts: z
      .array(z.string())
      .describe(
        'Columns that were not understood. New products are drafts until a mapping is given',
      ),
    guesses: warningsSchema.describe('Those of the warnings that could cost money'),
    locations: z.array(z.string()).describe('All those of an inventory file'),
    hiddenRows: z.number().describe('Refused for being hidden in the workbook'),
    totals: z
      .array(z.object({ currency: z.string(), amount: z.number() }))
      .describe('Of past orders'),
    mapping: mappingSchema.nullable().describe('How a plain sheet was read'),
    products: z.array(
      z.object({
        row: z.number(),
        sourceKey: z
          .string()
          .optional()
          .describe('The same for one product in every file of a source'),
        action: z.enum(['create', 'update']),
        name: z.string(),
        category: z.string(),
        price: z.number().describe('Of its cheapest variant'),
        listPrice: z.number().nullable(),
        stock: z.number().nullable().describe('Of all its variants; null if one is not counted'),
        unit: z.enum(UNITS),
        image: z.string(),
        variants: z.number(),
        draft: z.boolean(),
      }),
    ),
    newCategories: z.array(z.string()),
    extraImagesNeeded: z
      .number()
      .nullable()
      .describe("The limit that would keep every picture, if above the shop's"),
  })
  .meta({ id: 'ProductImport' });
export type ProductImport = z.output<typeof productImportSchema>;

export const pictureCopiesSchema = z
  .object({
    waiting: z.number(),
    copied: z.number(),
    failed: z.number(),
    failures: z
      .array(
        z.object({
          productId: z.string(),
          name: z.string(),
          link: z.string(),
          message: z.string(),
        }),
      )
      .describe('The first hundred'),
  })
  .meta({ id: 'PictureCopies' });
export type PictureCopies = z.output<typeof pictureCopiesSchema>;
