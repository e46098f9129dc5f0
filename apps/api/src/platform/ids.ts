import { createHash, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';

export const ID_PATTERN = /^[0-9a-f]{24}$/;

let lastTick = 0n;

/** 24 hex digits that sort in the order this process made them. Not a secret. */
export function newId(): string {
  const tick = BigInt(Date.now()) << 12n;
  lastTick = tick > lastTick ? tick : lastTick + 1n;
  return lastTick.toString(16).padStart(14, '0') + randomUUID().slice(-10);
}

/** An unguessable secret that is safe in a URL. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Compares in constant time, so the time taken tells nothing about the secret. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
