import type { Origins } from '../src/data/first-data';

export const SAFETY_HEADERS = {
  // An order's link has its token in the URL.
  'referrer-policy': 'strict-origin',
  'x-content-type-options': 'nosniff',
};

/** An inline script or style counts only with this response's nonce. */
export function contentSecurityPolicy({ apiUrl, adminUrl }: Origins, nonce: string): string {
  // An imported catalogue may link its pictures from any site.
  const pictures = `'self' data: https: ${apiUrl}`;
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    // Rendered components carry their measures and colours in attributes.
    "style-src-attr 'unsafe-inline'",
    `img-src ${pictures}`,
    `media-src ${pictures}`,
    `connect-src 'self' ${apiUrl} ${apiUrl.replace(/^http/, 'ws')}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    // The back office shows a draft of the look in a frame.
    `frame-ancestors ${adminUrl}`,
  ].join('; ');
}

/** Vite names each asset by its content, so one that exists never changes. */
export function cacheControl(url: string, status: number): string {
  return url.startsWith('/assets/') && status < 400
    ? 'public, max-age=31536000, immutable'
    : 'no-cache';
}
