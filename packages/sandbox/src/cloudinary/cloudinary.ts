import { createHash, randomUUID } from 'node:crypto';
import multipart from '@fastify/multipart';
import { addFaults, type FaultControls } from '../faults';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';

const ACCOUNT = { cloud: 'sandbox', key: '123456789012345', secret: 'sandbox-secret' };
const SIGNATURE_LIFETIME = 3600;
/** A free plan's limit. */
const MAX_BYTES = 10_485_760;
const UNSIGNED_FIELDS = ['file', 'api_key', 'signature'];

export interface Cloudinary extends RunningServer, FaultControls {
  /** The shop's variables for using this server. */
  env: { CLOUDINARY_URL: string };
  /** What has been stored, by public id. */
  pictures: ReadonlyMap<string, Buffer>;
}

type Fields = Record<string, string | Buffer | undefined>;

function isSigned(fields: Fields): boolean {
  const text = Object.entries(fields)
    .filter(([name, value]) => value && !UNSIGNED_FIELDS.includes(name))
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([name, value]) => `${name}=${String(value).replaceAll('&', '%26')}`)
    .join('&');
  return ['sha1', 'sha256'].some(
    (hash) =>
      createHash(hash)
        .update(text + ACCOUNT.secret)
        .digest('hex') === fields.signature,
  );
}

function problemWith(
  fields: Fields,
  seconds: number,
): [status: number, message: string] | undefined {
  if (fields.api_key !== ACCOUNT.key) return [401, 'Unknown API key'];
  if (!isSigned(fields)) return [401, 'Invalid Signature'];
  if (!(seconds - Number(fields.timestamp) <= SIGNATURE_LIFETIME)) return [400, 'Stale request'];
  if (!Buffer.isBuffer(fields.file)) return [400, 'Missing required parameter - file'];
  return fields.file.length > MAX_BYTES ? [400, 'File size too large'] : undefined;
}

/** Speaks Cloudinary's signed upload. It delivers each picture as stored, whatever transform is asked. */
export async function startCloudinary({
  port,
  now = Date.now,
}: ServerOptions & { now?: () => number } = {}): Promise<Cloudinary> {
  const pictures = new Map<string, Buffer>();
  const app = createApp();
  const faults = addFaults(app, '/v1_1/', (message) => ({ error: { message } }));
  await app.register(multipart, { attachFieldsToBody: 'keyValues', limits: { fileSize: 100e6 } });

  app.post<{ Body: Fields }>(`/v1_1/${ACCOUNT.cloud}/image/upload`, ({ body }, reply) => {
    const version = Math.floor(now() / 1000);
    const [status, message] = problemWith(body, version) ?? [];
    if (status) return reply.code(status).send({ error: { message } });
    const id = String(body.public_id ?? randomUUID());
    const kept = body.overwrite === 'false' ? pictures.get(id) : undefined;
    const content = kept ?? (body.file as Buffer);
    pictures.set(id, content);
    const secureUrl = `${server.url}/${ACCOUNT.cloud}/image/upload/v${version}/${id}.webp`;
    return { secure_url: secureUrl, public_id: id, version, format: 'webp', bytes: content.length };
  });

  app.get(`/v1_1/${ACCOUNT.cloud}/ping`, ({ headers }, reply) =>
    headers.authorization === `Basic ${btoa(`${ACCOUNT.key}:${ACCOUNT.secret}`)}`
      ? { status: 'ok' }
      : reply.code(401).send({ error: { message: 'Invalid credentials' } }),
  );

  app.get(`/${ACCOUNT.cloud}/image/upload/*`, ({ url }, reply) => {
    const picture = pictures.get(/\/v\d+\/(.+)\.\w+$/.exec(url)?.[1] ?? '');
    return picture
      ? reply.type('image/webp').send(picture)
      : reply.code(404).header('x-cld-error', 'Resource not found').send();
  });

  const server = await listen(app, port);
  const { key, secret, cloud } = ACCOUNT;
  return {
    ...server,
    ...faults,
    pictures,
    env: { CLOUDINARY_URL: `cloudinary://${key}:${secret}@${cloud}?upload_prefix=${server.url}` },
  };
}
