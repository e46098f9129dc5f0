import { t } from '@pallu/messages';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  discardImportJob,
  listImportJobs,
  MAX_FILES,
  importJobChangesSchema,
  importJobSchema,
  importJobSummarySchema,
  refuseTooMuch,
  showImportJob,
  unpack,
} from '../../modules/imports/jobs';
import {
  idParams,
  idSchema,
  messageSchema,
  operation,
  readForm,
  requireFile,
  signedIn,
  type Api,
  type UploadedFile,
} from '../../platform/http';
import {
  addFiles,
  beginImportJob,
  chooseForImportJob,
  dropFile,
  startImportJob,
  startUndoing,
} from '../../workflows/imports/prepare-import-job';

export async function readSheets(
  request: FastifyRequest,
): Promise<{ fields: Record<string, string>; sheets: UploadedFile[] }> {
  const form = await readForm(request, { files: MAX_FILES + 1, check: refuseTooMuch });
  if (form.uploads.length < 2) requireFile(form, 'file');
  return { fields: form.fields, sheets: await unpack(form.uploads) };
}

const form = z.object({ file: z.file().describe('A sheet or a zip. The field may be repeated') });
/** A file may hold customers or redirects as well as products. */
export const ANY_KIND = { alsoNeeds: ['customers', 'site'] } as const;
const byId = { ...ANY_KIND, params: idParams, response: { 200: importJobSchema } };

export function importJobRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.get(
    '/api/moves',
    operation('catalogue', 'listMoves', 'The latest imports, newest first', {
      ...ANY_KIND,
      response: { 200: z.array(importJobSummarySchema) },
    }),
    () => listImportJobs(db),
  );

  app.post(
    '/api/moves',
    operation(
      'catalogue',
      'createMove',
      'Keeps files of any kind, and previews importing them together',
      {
        ...ANY_KIND,
        form,
        response: { 201: importJobSchema },
      },
    ),
    async (request, reply) => {
      const importJob = await beginImportJob(
        shop,
        signedIn(request).userId,
        (await readSheets(request)).sheets,
      );
      reply.code(201);
      return importJob;
    },
  );

  app.get(
    '/api/moves/:id',
    operation('catalogue', 'getMove', "An import's preview, progress or report", byId),
    ({ params }) => showImportJob(db, params.id),
  );

  app.patch(
    '/api/moves/:id',
    operation('catalogue', 'updateMove', 'Changes the given choices, and previews it again', {
      ...byId,
      body: importJobChangesSchema,
    }),
    ({ params, body }) => chooseForImportJob(shop, params.id, body),
  );

  app.post(
    '/api/moves/:id/files',
    operation('catalogue', 'addMoveFiles', 'Adds files, and previews it again', { ...byId, form }),
    async (request) => addFiles(shop, request.params.id, (await readSheets(request)).sheets),
  );

  app.delete(
    '/api/moves/:id/files/:fileId',
    operation('catalogue', 'removeMoveFile', 'Takes a file out, and previews it again', {
      ...byId,
      params: idParams.extend({ fileId: idSchema }),
    }),
    ({ params }) => dropFile(shop, params.id, params.fileId),
  );

  app.post(
    '/api/moves/:id/start',
    operation('catalogue', 'startMove', 'Runs it as a job. Again, it changes nothing', {
      ...byId,
      body: z.object({
        revision: z
          .number()
          .int()
          .optional()
          .describe('The one that was shown. If it is stale, the answer is 409'),
      }),
    }),
    async ({ params, body }) => {
      await db.transact((tx) => startImportJob(tx, params.id, body.revision));
      return showImportJob(db, params.id);
    },
  );

  app.post(
    '/api/moves/:id/undo',
    operation(
      'catalogue',
      'undoMove',
      'Takes it back as a job, except what has sold or been edited since',
      byId,
    ),
    async ({ params }) => {
      await db.transact((tx) => startUndoing(tx, params.id));
      return showImportJob(db, params.id);
    },
  );

  app.delete(
    '/api/moves/:id',
    operation('catalogue', 'discardMove', 'Discards one that has not been started', {
      ...ANY_KIND,
      params: idParams,
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => discardImportJob(tx, params.id));
      return { message: t('Import discarded') };
    },
  );
}
