import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { msg } from '@pallu/messages';
import ipaddr from 'ipaddr.js';
import { conflict } from '../platform/errors';

export type ResolveHost = (host: string) => Promise<LookupAddress[]>;

export function isPublicIp(ip: string): boolean {
  const parsed = ipaddr.process(ip);
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.IPv6.parseCIDR('2000::/3'));
  return isGlobal && parsed.range() === 'unicast';
}

function untilAborted(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) =>
    signal.addEventListener('abort', () => reject(new Error('Aborted'))),
  );
}

/**
 * For a request's `lookup`, unless one of the host's IPs is not allowed. It connects to the very IPs
 * that were checked, so a second look-up cannot swap them.
 */
export async function checkedLookup(
  url: URL,
  signal: AbortSignal,
  allows: (ip: string) => boolean,
  resolve: ResolveHost = (host) => lookup(host, { all: true }),
): Promise<LookupFunction | undefined> {
  const ips = await Promise.race([
    resolve(url.hostname.replace(/^\[|\]$/g, '')),
    untilAborted(signal),
  ]);
  const [first] = ips;
  if (!first || !ips.every(({ address: ip }) => allows(ip))) return undefined;
  return (_host, { all }, done) => done(null, all ? ips : first.address, first.family);
}

/** Where an address that the owner has typed may lead. */
export interface AddressPolicy {
  allows: (ip: string) => boolean;
  needsTls: boolean;
  resolve?: ResolveHost;
}

export const PUBLIC_ONLY: AddressPolicy = { allows: isPublicIp, needsTls: true };

/** To be asked before each connection, since a name can be pointed elsewhere at any time. */
export async function lookupWithin(
  { allows, needsTls, resolve }: AddressPolicy,
  url: URL,
  signal: AbortSignal,
): Promise<LookupFunction> {
  const isPlain = needsTls && url.protocol === 'http:';
  const found = isPlain ? undefined : await checkedLookup(url, signal, allows, resolve);
  if (found) return found;
  throw conflict(
    'not_connected',
    msg('{host} is not a secure address on the public internet.', { host: url.hostname }),
  );
}
