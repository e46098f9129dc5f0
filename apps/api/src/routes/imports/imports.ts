import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { combinedReport, fileChoicesSchema, importJobSchema } from '../../modules/imports/jobs';
import {
  categoryImportSchema,
  exportProducts,
  importOptionsSchema,
  mappingSchema,
  pictureCopiesSchema,
  productImportSchema,
  readCopyProgress,
} from '../../modules/imports/products';
import { invalid } from '../../platform/errors';
import {
  operation,
  parseInput,
  readForm,
  requireFile,
  sendCsv,
  signedIn,
  type Api,
} from '../../platform/http';
import { awaitImport } from '../../workflows/imports/await-import';
import { ANY_KIND, readSheets } from './import-jobs';

function parseField<Schema extends z.ZodType>(
  fields: Record<string, string>,
  name: string,
  schema: Schema,
): z.output<Schema> | undefined {
  const json = fields[name];
  try {
    return json ? parseInput(schema, JSON.parse(json)) : undefined;
  } catch (error) {
    throw error instanceof SyntaxError
      ? invalid(name, msg('The {name} field is not valid JSON.', { name }))
      : error;
  }
}

const importForm = z.object({
  file: z.file(),
  mapping: z.string().optional().describe('A ColumnMapping as JSON'),
});

const importReportSchema = productImportSchema
  .extend({
    moveId: z.string().nullable().describe('To undo it by'),
    files: importJobSchema.shape.files.describe('If there are several; the rest then adds them up'),
  })
  .meta({ id: 'ImportReport' });

export function fileImportRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.post(
    '/api/imports',
    operation(
      'catalogue',
      'importFiles',
      'Imports products, inventory, customers, past orders or redirects, and waits for the end',
      {
        ...ANY_KIND,
        querystring: importOptionsSchema,
        form: importForm.extend({
          file: z.file().describe('A sheet or a zip. The field may be repeated'),
          locations: z.string().optional().describe('Of an inventory file, as a JSON list'),
        }),
        response: { 200: importReportSchema },
      },
    ),
    async (request) => {
      const { fields, sheets } = await readSheets(request);
      const importJob = await awaitImport(shop, signedIn(request).userId, sheets, {
        ...request.query,
        mapping: parseField(fields, 'mapping', mappingSchema),
        locations: parseField(fields, 'locations', fileChoicesSchema.shape.locations),
      });
      return {
        ...combinedReport(importJob),
        moveId: importJob.state === 'preview' ? null : importJob._id,
        files: importJob.files.length > 1 ? importJob.files : [],
      };
    },
  );

  app.post(
    '/api/products/import',
    operation(
      'catalogue',
      'importProducts',
      'Imports a Shopify or WooCommerce export, or any sheet with names and prices',
      {
        querystring: importOptionsSchema,
        form: importForm,
        response: { 200: productImportSchema },
      },
    ),
    async (request) => {
      const form = await readForm(request);
      const importJob = await awaitImport(
        shop,
        signedIn(request).userId,
        [requireFile(form, 'file')],
        {
          ...request.query,
          mapping: parseField(form.fields, 'mapping', mappingSchema),
          kind: 'products',
        },
      );
      return combinedReport(importJob);
    },
  );

  app.get(
    '/api/products/import/pictures',
    operation('catalogue', 'getPictureCopies', 'How far the copying of linked pictures has come', {
      response: { 200: pictureCopiesSchema },
    }),
    () => readCopyProgress(db),
  );

  app.get(
    '/api/products/export',
    operation(
      'catalogue',
      'exportProducts',
      'The catalogue as products.csv, which can be edited and imported',
      {
        produces: 'text/csv',
      },
    ),
    (_request, reply) => sendCsv(reply, 'products.csv', exportProducts(db, config.apiUrl)),
  );

  app.post(
    '/api/categories/import',
    operation(
      'catalogue',
      'importCategories',
      'Adds categories from a sheet of names and pictures; a known name gets the new picture',
      {
        form: z.object({ file: z.file() }),
        response: { 200: categoryImportSchema },
      },
    ),
    async (request) => {
      const file = requireFile(await readForm(request), 'file');
      const importJob = await awaitImport(shop, signedIn(request).userId, [file], {
        kind: 'categories',
      });
      return categoryImportSchema.parse(combinedReport(importJob));
    },
  );
}
