import { currentLanguage } from '@pallu/messages';
import { wordFailure } from '@pallu/rules';
import { type Client, createClient, PalluError } from '@pallu/sdk';
import type { Origins } from './first-data';
import { productPath } from './paths';

let connection: { api: Client; origins: Origins; served: boolean } | undefined;

/** One build serves any shop, so the API's URL is known only once the page has started. */
export function connect(origins: Origins, served = false): void {
  connection = {
    api: createClient({ apiUrl: origins.apiUrl, language: currentLanguage, wordFailure }),
    origins,
    served,
  };
}

function connected(): NonNullable<typeof connection> {
  if (!connection) throw new Error('Call connect() before using the API.');
  return connection;
}

export function api(): Client {
  return connected().api;
}

export function origins(): Origins {
  return connected().origins;
}

/** Whether the shop's own server, and not a static host, sent this page. */
export function isServed(): boolean {
  return connected().served;
}

/** A static host cannot write a product's preview into its page, so there the API's is shared. */
export function shareLink(slug: string, variantId?: string): string {
  const page = connected().served
    ? origins().shopUrl + productPath(slug)
    : api().products.shareUrl(slug);
  return variantId ? `${page}?variant=${variantId}` : page;
}

function statusOf(error: unknown): number {
  return error instanceof PalluError ? error.status : 0;
}

/** No answer came, so the call may or may not have been carried out. */
export function isOffline(error: unknown): boolean {
  return statusOf(error) === 0;
}

/** The shop understood, and said no. Asking again will not help. */
export function isRefusal(error: unknown): error is PalluError {
  return statusOf(error) >= 400 && statusOf(error) < 500;
}

export function isMissing(error: unknown): boolean {
  return statusOf(error) === 404;
}

export function isGatewayFailure(error: unknown): boolean {
  return error instanceof PalluError && error.code === 'gateway_failed';
}

export function isSignedOut(error: unknown): boolean {
  return statusOf(error) === 401;
}

/** The shop's own reason if it gave one, else the fallback. */
export function messageOf(error: unknown, fallback: string): string {
  return isRefusal(error) ? error.message : fallback;
}
