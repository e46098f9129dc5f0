import { type Words } from '@pallu/messages';
import { z } from 'zod';
import { idSchema, text, timeSchema } from '../../../platform/http';
import { mappingSchema, productImportSchema, type Report } from '../products';

const importJobChoicesSchema = z
  .object({ keepAllPictures: z.boolean(), copyPictures: z.boolean() })
  .partial();
export type ImportJobChoices = z.output<typeof importJobChoicesSchema>;

export const fileChoicesSchema = z
  .object({
    mapping: mappingSchema.describe(
      'Remembered, once the import job runs, for files with these headings',
    ),
    locations: z
      .array(text(300))
      .min(1)
      .max(1000)
      .describe('Those whose stock is added up; all if absent'),
    includeHiddenRows: z.boolean(),
    kind: z.enum(['products', 'categories']).describe('What it holds, whatever its headings say'),
  })
  .partial();
export type FileChoices = z.output<typeof fileChoicesSchema>;

export const importJobChangesSchema = importJobChoicesSchema.extend({
  file: fileChoicesSchema.extend({ _id: idSchema }).optional(),
});
export type ImportJobChanges = z.output<typeof importJobChangesSchema>;

const verdictSchema = z.object({
  report: productImportSchema
    .nullable()
    .describe('What it would do, and once the import job is done, what it did'),
  problem: z.string().nullable().describe('Why the file cannot be used'),
  unmatched: z
    .object({ columns: z.array(z.string()), examples: z.array(z.string()), mapping: mappingSchema })
    .nullable()
    .describe('If a mapping would mend the problem'),
});

/** As it is stored, to be worded when it is read. */
export interface Verdict extends Pick<z.output<typeof verdictSchema>, 'unmatched'> {
  report: Report | null;
  problem: Words | null;
}

export const importJobSummarySchema = z
  .object({
    _id: z.string(),
    state: z.enum(['preview', 'running', 'done', 'undoing', 'undone']),
    names: z.array(z.string()).describe('Of its files'),
    rows: z.number(),
    rowsDone: z.number(),
    undone: z.number().describe('Products, customers, orders and redirects that were taken back'),
    kept: z.number().describe('Those that were not, having sold or been edited since'),
    createdAt: timeSchema,
  })
  .meta({ id: 'MoveSummary' });
export type ImportJobSummary = z.output<typeof importJobSummarySchema>;

export const importJobSchema = z
  .object({
    ...importJobSummarySchema.shape,
    revision: z.number().describe('Goes up whenever its files or choices change'),
    choices: importJobChoicesSchema,
    files: z
      .array(
        verdictSchema.extend({ _id: z.string(), name: z.string(), choices: fileChoicesSchema }),
      )
      .describe('In the order that they come in. Empty while it runs or is being undone'),
  })
  .meta({ id: 'Move' });
export type ImportJob = z.output<typeof importJobSchema>;
