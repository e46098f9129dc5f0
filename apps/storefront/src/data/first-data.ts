import type { DisplayCurrency } from '@pallu/rules';

export interface Origins {
  apiUrl: string;
  shopUrl: string;
  adminUrl: string;
}

/** What the storefront's server writes into the page. A static host has none of it. */
export interface FirstData {
  origins: Origins;
  /** Lets style elements through the content security policy. */
  nonce?: string;
  /** Absent if the server could not learn which the shop offers. */
  language?: string;
  /** What the page's prices were rendered in. */
  currency?: DisplayCurrency;
  answers: [key: readonly unknown[], data: unknown][];
}

export const FIRST_DATA_ID = 'pallu-first-data';

/** Sent once the app can take the taps that were made before it. */
export const AWAKE_EVENT = 'pallu:awake';
