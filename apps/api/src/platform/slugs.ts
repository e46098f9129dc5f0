const MAX_SLUG_LENGTH = 80;

/** Keeps the letters of every script, with their vowel signs; Latin letters lose their accents. */
export function slugify(name: string, fallback: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\ufe0f'’\p{Cf}]/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const slug = Array.from(words?.join('-') ?? fallback)
    .slice(0, MAX_SLUG_LENGTH)
    .join('');
  return slug.replace(/-$/, '');
}

/** `base` for the first, then `base-2`, `base-3` and so on. */
export function numberedSlug(base: string, number: number): string {
  return number === 1 ? base : `${base}-${number}`;
}

/** The first of those that none of these rows has. */
export function freeSlug(base: string, taken: { slug: string | null }[]): string {
  let number = 1;
  while (taken.some(({ slug }) => slug === numberedSlug(base, number))) number++;
  return numberedSlug(base, number);
}
