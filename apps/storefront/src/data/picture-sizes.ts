/** How wide each kind of picture is drawn. */
export const PICTURE_SIZES = {
  banner: '100vw',
  gallery: '(min-width: 768px) min(48vw, 640px), 100vw',
  card: '(min-width: 1440px) 344px, (min-width: 768px) 25vw, 46vw',
} as const;

/** From this width a banner shows its wide picture. */
export const WIDE_BANNER = '(min-width: 768px)';
