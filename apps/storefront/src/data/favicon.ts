import { pictureSources } from '@pallu/rules';
import type { ShownLook } from '@pallu/sdk';

/** The logo's smallest version, or else a temple tower in the shop's colours. */
export function faviconOf(logo: string, { styles }: ShownLook): string {
  if (logo) return pictureSources(logo).srcSet?.split(' ')[0] ?? logo;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path fill="${styles['--pallu-accent'] ?? ''}" d="M0 0h32v32H0z"/><path fill="${groundOf({ styles })}" d="M7 21h2v-3h2v-3h2v-3h2V8h2v4h2v3h2v3h2v3h2v2H7z"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function groundOf({ styles }: Pick<ShownLook, 'styles'>): string {
  return styles['--pallu-ground'] ?? '';
}
