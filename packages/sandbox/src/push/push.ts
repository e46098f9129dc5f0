// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- it must reach packages that import this one
/// <reference path="./http-ece.d.ts" />
import { createECDH, createPublicKey, randomBytes, randomUUID } from 'node:crypto';
import ece from 'http_ece';
import { jwtVerify } from 'jose';
import { addFaults, type FaultControls } from '../faults';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';

const LARGEST_BODY = 4096;

export interface PushDevice {
  /** As a browser gives it. */
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Decrypted and parsed, oldest first. */
  received: unknown[];
  /** The service then answers 410. */
  unsubscribe(): void;
}

export interface PushService extends RunningServer, FaultControls {
  /** Lets the shop send to this server, which is no push service that it knows. */
  env: { PUSH_ORIGINS: string };
  /** Takes only pushes that are signed with this key. */
  subscribe(publicKey: string): PushDevice;
}

async function isSigned(header: string, publicKey: string, audience: string): Promise<boolean> {
  const [, token = '', key] = /^vapid t=(\S+), k=(\S+)$/.exec(header) ?? [];
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return (
    key === publicKey && (await jwtVerify(token, signer, { audience }).then(Boolean, () => false))
  );
}

/** A browser's push service and its devices in one: it checks the VAPID signature, and decrypts. */
export async function startPushService({ port }: ServerOptions = {}): Promise<PushService> {
  const devices = new Map<string, { publicKey: string; take(body: Buffer): void }>();
  const app = createApp();
  const faults = addFaults(app, '/push/', (message) => ({ message }));
  app.addContentTypeParser(
    '*',
    { parseAs: 'buffer', bodyLimit: LARGEST_BODY },
    (_request, body, done) => done(null, body),
  );
  app.post<{ Params: { id: string }; Body: Buffer }>(
    '/push/:id',
    async ({ params, headers, body }, reply) => {
      const device = devices.get(params.id);
      if (!device) return reply.code(410).send();
      if (!headers.ttl) return reply.code(400).send();
      if (!(await isSigned(headers.authorization ?? '', device.publicKey, server.url)))
        return reply.code(403).send();
      device.take(body);
      return reply.code(201).send();
    },
  );

  const server = await listen(app, port);
  return {
    ...server,
    ...faults,
    env: { PUSH_ORIGINS: server.url },
    subscribe(publicKey) {
      const [id, privateKey] = [randomUUID(), createECDH('prime256v1')];
      const keys = {
        p256dh: privateKey.generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      };
      const received: unknown[] = [];
      const take = (body: Buffer): void => {
        const text = ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth });
        received.push(JSON.parse(String(text)));
      };
      devices.set(id, { publicKey, take });
      const subscription = { endpoint: `${server.url}/push/${id}`, keys };
      return { subscription, received, unsubscribe: () => void devices.delete(id) };
    },
  };
}
