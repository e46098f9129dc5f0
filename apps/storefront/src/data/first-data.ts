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
  answers: [key: readonly unknown[], data: unknown][];
}

export const FIRST_DATA_ID = 'pallu-first-data';
