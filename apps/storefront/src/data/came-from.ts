import type { OrderRequest } from '@pallu/sdk';
import { splitPath } from './language';
import { hasKeys, stored } from './stored';

/** A shopper comes to these from the gateway or a sign-in, which did not bring anybody. */
const RETURNS = /^\/(order|login|checkout|account)/;

/** It stays on the device until an order takes it along. */
export const cameFrom = stored<OrderRequest['cameFrom']>('came-from', undefined, (value) =>
  hasKeys(value, 'source'),
);

export function noteArrival(): void {
  const tags = new URLSearchParams(location.search);
  const tag = (name: string): string | undefined => tags.get(name)?.slice(0, 100);
  const host = document.referrer.split('/')[2];
  const isOutside = host !== location.host && !RETURNS.test(splitPath(location.pathname).path);
  const source = tag('utm_source') ?? (isOutside ? host : undefined);
  if (source) cameFrom.set({ source, campaign: tag('utm_campaign') });
}
