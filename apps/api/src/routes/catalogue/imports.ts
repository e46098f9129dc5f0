import { z } from 'zod';
import type { Shop } from '../../context';
import {
  categoryImportSchema,
  exportProducts,
  importOptionsSchema,
  mappingSchema,
  pictureCopiesSchema,
  productImportSchema,
  readCopyProgress,
  type Mapping,
} from '../../modules/catalogue/imports';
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
import { importCategories } from '../../workflows/catalogue/import-categories';
import { importProducts } from '../../workflows/catalogue/import-products';

function parseMapping(json: string): Mapping {
  try {
    return parseInput(mappingSchema, JSON.parse(json));
  } catch (error) {
    throw error instanceof SyntaxError
      ? invalid('mapping', 'The mapping field is not valid JSON.')
      : error;
  }
}

export function importRoutes(app: Api, shop: Shop): void {
  const { db, config } = shop;

  app.post(
    '/api/products/import',
    operation(
      'catalogue',
      'importProducts',
      'Imports a Shopify or WooCommerce export, or any sheet with names and prices',
      {
        querystring: importOptionsSchema,
        form: z.object({
          file: z.file(),
          mapping: z.string().optional().describe('A ColumnMapping as JSON'),
        }),
        response: { 200: productImportSchema },
      },
    ),
    async (request) => {
      const form = await readForm(request);
      const { content } = requireFile(form, 'file');
      const mapping = form.fields.mapping ? parseMapping(form.fields.mapping) : undefined;
      return importProducts(shop, content, {
        ...request.query,
        mapping,
        actorId: signedIn(request).userId,
      });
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
    async (_request, reply) =>
      sendCsv(reply, 'products.csv', await exportProducts(db, config.apiUrl)),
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
    async (request) => importCategories(shop, requireFile(await readForm(request), 'file').content),
  );
}
