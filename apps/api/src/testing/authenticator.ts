import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

const digest = (content: string | Buffer) => createHash('sha256').update(content).digest();
const encode = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');
const cbor = (...entries: [string | number, unknown][]) =>
  isoCBOR.encode(new Map(entries) as Parameters<typeof isoCBOR.encode>[0]);

/** A phone with one passkey, and its browser. Like a synced passkey, it always counts 0. */
export function newAuthenticator(adminUrl: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const rawId = randomBytes(16);
  const id = encode(rawId);
  const credential = { id, rawId: id, type: 'public-key', clientExtensionResults: {} };
  const head = (flags: number) =>
    Buffer.concat([digest(new URL(adminUrl).hostname), Buffer.from([flags, 0, 0, 0, 0])]);
  const clientData = (type: string, challenge: string, origin = adminUrl) =>
    Buffer.from(JSON.stringify({ type, challenge, origin }));

  return {
    create({ challenge }: { challenge: string }) {
      const { x = '', y = '' } = publicKey.export({ format: 'jwk' });
      const [left, right] = [x, y].map((each) => Buffer.from(each, 'base64url'));
      const authData = Buffer.concat([
        head(PRESENT | VERIFIED | HAS_KEY),
        Buffer.alloc(16),
        Buffer.from([0, rawId.length]),
        rawId,
        cbor([1, 2], [3, -7], [-1, 1], [-2, left], [-3, right]),
      ]);
      const made = cbor(['fmt', 'none'], ['attStmt', new Map()], ['authData', authData]);
      const clientDataJSON = encode(clientData('webauthn.create', challenge));
      return { ...credential, response: { clientDataJSON, attestationObject: encode(made) } };
    },

    get({ challenge }: { challenge: string }, { origin = adminUrl, unlocked = true } = {}) {
      const data = head(unlocked ? PRESENT | VERIFIED : PRESENT);
      const client = clientData('webauthn.get', challenge, origin);
      const response = {
        clientDataJSON: encode(client),
        authenticatorData: encode(data),
        signature: encode(sign('sha256', Buffer.concat([data, digest(client)]), privateKey)),
      };
      return { ...credential, response };
    },
  };
}
