import { createHash } from 'node:crypto';
import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { PictureHost } from '../modules/site/media';
import type { Clock } from '../platform/clock';
import { ServiceFailure, ShopError } from '../platform/errors';
import { sha256 } from '../platform/ids';

const DEFAULT_ORIGIN = 'https://api.cloudinary.com';
const TIMEOUT = 60_000;

const answerSchema = z.object({
  secure_url: z.url({ protocol: /^https?$/ }).optional(),
  error: z.object({ message: z.string() }).optional(),
});

function sign(fields: Record<string, string>, secret: string): string {
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
  return createHash('sha1')
    .update(pairs.sort().join('&') + secret)
    .digest('hex');
}

/** `url` is cloudinary://key:secret@cloud, with `?upload_prefix=` for another host. */
export function cloudinaryHost(url: string, clock: Clock): PictureHost {
  const { username, password, hostname: cloud, searchParams } = new URL(url);
  const base = `${searchParams.get('upload_prefix') ?? DEFAULT_ORIGIN}/v1_1/${cloud}`;

  return {
    async check() {
      const keys = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
      const { ok, status } = await fetch(`${base}/ping`, {
        headers: { authorization: `Basic ${keys}` },
        signal: AbortSignal.timeout(TIMEOUT),
      });
      if (!ok) throw new ServiceFailure(status, `Cloudinary answered ${status}.`);
    },

    async savePicture({ content }) {
      // Named by its content, so that sending it again stores nothing new.
      const signed = {
        overwrite: 'false',
        public_id: `pallu/${sha256(content).slice(0, 20)}`,
        timestamp: String(Math.floor(clock.now() / 1000)),
      };
      const body = new FormData();
      for (const [name, value] of Object.entries(signed)) body.set(name, value);
      body.set('api_key', decodeURIComponent(username));
      body.set('signature', sign(signed, decodeURIComponent(password)));
      body.set('file', new Blob([new Uint8Array(content)]), 'picture.webp');

      const answer = await fetch(`${base}/image/upload`, {
        method: 'POST',
        body,
        signal: AbortSignal.timeout(TIMEOUT),
      })
        .then(async (response) => answerSchema.parse(await response.json()))
        .catch(() => undefined);
      if (answer?.secure_url) return answer.secure_url;
      const words = answer?.error
        ? msg('Cloudinary refused the picture: {reason}.', { reason: answer.error.message })
        : msg('Cloudinary did not answer properly. Please try again.');
      throw new ShopError(502, 'picture_host', words);
    },
  };
}
