import { createHash } from 'node:crypto';
import { afterAll, expect, it } from 'vitest';
import { startCloudinary } from './cloudinary';

const cloudinary = await startCloudinary({ now: () => 10_000_000 });
const { username, password, hostname } = new URL(cloudinary.env.CLOUDINARY_URL);
afterAll(() => cloudinary.close());

async function upload(timestamp, secret = password) {
  const body = new FormData();
  const signature = createHash('sha1')
    .update(`public_id=a%26b&timestamp=${timestamp}${secret}`)
    .digest('hex');
  for (const [name, value] of Object.entries({
    timestamp,
    public_id: 'a&b',
    api_key: username,
    signature,
  }))
    body.set(name, value);
  body.set('file', new Blob(['picture']), 'a.webp');
  const response = await fetch(`${cloudinary.url}/v1_1/${hostname}/image/upload`, {
    method: 'POST',
    body,
  });
  return [response.status, await response.json()];
}

it('takes a signed upload, and delivers it', async () => {
  const [status, { secure_url: url }] = await upload(10_000);
  expect([status, await (await fetch(url)).text()]).toEqual([200, 'picture']);
});

it('refuses a wrong signature, and one that is over an hour old', async () => {
  expect(await upload(10_000, 'wrong')).toEqual([401, { error: { message: 'Invalid Signature' } }]);
  expect(await upload(6399)).toEqual([400, { error: { message: 'Stale request' } }]);
});
