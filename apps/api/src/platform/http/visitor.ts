import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { Powers } from '@pallu/rules';

export interface Origins {
  shopUrl: string;
  adminUrl: string;
  apiUrl: string;
}

/** Someone who is signed in, or a program with a key. */
export interface Visitor {
  userId: string;
  sessionId: string;
  /** The role that counts for this request: staff are plain users on the storefront. */
  role: Powers;
  /** She is staff, but a plain user until she uses her passkey, or adds one. */
  passkeyNeeded?: 'use' | 'add';
}

export interface Credentials {
  findSession: (token: string) => Promise<Visitor | undefined>;
  findKey: (key: string) => Promise<Visitor | undefined>;
}

export const KEY_PREFIX = 'pallu_';

/** Any other `Authorization` is left to the proxy that asked for it. */
export function keyIn({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  const [, token] = /^bearer +(\S+)$/i.exec(authorization) ?? [];
  return token?.startsWith(KEY_PREFIX) ? token : undefined;
}

type Caller = 'shop' | 'admin' | 'script' | 'foreign';

export function callerOf(headers: IncomingHttpHeaders, origins: Origins): Caller {
  if (headers.origin === origins.adminUrl) return 'admin';
  if (headers.origin === origins.shopUrl) return 'shop';
  // Browsers send one of these two on every call that a page can make, and pages cannot drop them.
  return headers.origin === undefined && !headers['sec-fetch-site'] ? 'script' : 'foreign';
}

export function isHttps({ apiUrl }: Origins): boolean {
  return apiUrl.startsWith('https:');
}

/** On https the prefix stops a sibling subdomain from planting a cookie of the same name. */
export function cookieName(name: string, origins: Origins): string {
  return `${isHttps(origins) ? '__Host-' : ''}pallu_${name}`;
}

export function readCookie(
  headers: IncomingHttpHeaders,
  name: string,
  origins: Origins,
): string | undefined {
  return fastifyCookie.parse(headers.cookie ?? '')[cookieName(name, origins)];
}

/** Who sent these headers. Routes and sockets both ask here. */
export async function identify(
  headers: IncomingHttpHeaders,
  origins: Origins,
  { findSession, findKey }: Credentials,
): Promise<Visitor | undefined> {
  const key = keyIn(headers);
  // A page would show its key to every visitor.
  if (key) return callerOf(headers, origins) === 'script' ? findKey(key) : undefined;
  const token = readCookie(headers, 'session', origins);
  const visitor = token ? await findSession(token) : undefined;
  if (!visitor) return undefined;
  // A flaw in the storefront must gain no staff powers, even in the owner's browser.
  const roleCounts = ['admin', 'script'].includes(callerOf(headers, origins));
  return roleCounts ? visitor : { ...visitor, role: 'user' };
}
