import { mkdir } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { preparePicture, PRIVATE_SUFFIX, toPublicUrl, videoFormat } from '../../modules/site/media';
import { invalid, notFound } from '../../platform/errors';
import { operation, queryFlag, readForm, requireFile, type Api } from '../../platform/http';
import { hostPicture } from '../../workflows/catalogue/host-picture';
import { spareUpload } from '../../workflows/site/sweep-pictures';

const uploadSchema = z
  .object({
    secure_url: z.string(),
    colours: z
      .array(z.string())
      .optional()
      .describe('Of a picture: the main colours of its cloth, the largest first'),
  })
  .meta({ id: 'Upload' });

const upload = { form: z.object({ file: z.file() }), response: { 200: uploadSchema } };

export async function mediaRoutes(app: Api, shop: Shop): Promise<void> {
  const { config, media } = shop;
  await mkdir(media.root, { recursive: true });
  await app.register(fastifyStatic, {
    root: media.root,
    serve: false,
    maxAge: '1y',
    immutable: true,
  });

  app.post(
    '/api/uploads',
    operation(
      'catalogue',
      'uploadPicture',
      'Stores a picture, upright and without its metadata',
      upload,
    ),
    async (request) => {
      const { content } = requireFile(await readForm(request), 'file');
      const { url, colours } = await hostPicture(shop, await preparePicture(content));
      return { secure_url: toPublicUrl(url, config.apiUrl), colours };
    },
  );

  app.post(
    '/api/uploads/video',
    operation('catalogue', 'uploadVideo', 'Stores an MP4 or WebM video as it is', upload),
    async (request) => {
      const { content } = requireFile(await readForm(request), 'file');
      const format = videoFormat(content);
      if (!format) throw invalid('file', msg('This file is not an MP4 or WebM video.'));
      const stored = await spareUpload(shop, await media.saveVideo(content, format));
      return { secure_url: toPublicUrl(stored, config.apiUrl) };
    },
  );

  app.get(
    '/media/:name',
    operation('public', 'getMedia', 'A stored picture or video, or a resized version', {
      params: z.object({ name: z.string() }),
      querystring: z.object({ download: queryFlag.optional().describe('A browser then saves it') }),
      produces: 'image/webp',
    }),
    async ({ params: { name }, query, socket }, reply) => {
      if (query.download) reply.header('content-disposition', 'attachment');
      const isPrivate = name.endsWith(PRIVATE_SUFFIX);
      if (isPrivate)
        reply.headers({ 'cache-control': 'private, no-store', 'x-robots-tag': 'noindex' });
      if (await media.locate(name)) return reply.sendFile(name, { cacheControl: !isPrivate });
      const version = await media.versions.read(name, () => !socket.destroyed);
      if (!version) throw notFound(msg('There is no such picture.'));
      return reply
        .type(name.endsWith('.jpg') ? 'image/jpeg' : 'image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(version);
    },
  );
}
