import { z } from 'zod';
import { queryFlag } from '../../../platform/http';
import { mappingSchema } from './formats/sheet-fields';

export const importOptionsSchema = z.object({
  dryRun: queryFlag.optional().describe('Says what would happen, and changes nothing'),
  keepAllPictures: queryFlag
    .optional()
    .describe("Raises the shop's limit on extra pictures as needed"),
  copyPictures: queryFlag.optional().describe('Copies linked pictures into the shop afterwards'),
});
export type ImportOptions = z.output<typeof importOptionsSchema>;

const findingsSchema = z.object({
  failed: z.array(z.object({ row: z.number(), message: z.string() })),
  warnings: z.array(
    z.object({
      message: z.string(),
      rows: z.array(z.number()).describe('Empty if it concerns the whole file'),
    }),
  ),
  refusedCsv: z
    .string()
    .describe('The refused rows as a file to mend and send again; empty if there are none'),
});
export type Findings = z.output<typeof findingsSchema>;

export const categoryImportSchema = z
  .object({ created: z.number(), updated: z.number(), ...findingsSchema.shape })
  .meta({ id: 'CategoryImport' });
export type CategoryImport = z.output<typeof categoryImportSchema>;

export const productImportSchema = z
  .object({
    ...categoryImportSchema.shape,
    format: z.enum(['shopify', 'woocommerce', 'sheet']),
    columns: z.array(z.string()),
    mapping: mappingSchema.nullable().describe('How a plain sheet was read'),
    products: z.array(
      z.object({
        row: z.number(),
        action: z.enum(['create', 'update']),
        name: z.string(),
        category: z.string(),
        price: z.number().describe('Of its cheapest variant'),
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
