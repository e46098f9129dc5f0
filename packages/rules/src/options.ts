export const OPTION_SEPARATOR = ' / ';

/** A variant's title from its values, as "M / Red", or the options' names as "Size / Colour". */
export function joinOptions(parts: readonly string[]): string {
  return parts.join(OPTION_SEPARATOR);
}

/** A picture stays with a value that has been renamed, going by each variant's values before and after. */
export function followRenames<Picture extends { value: string }>(
  pictures: Picture[],
  variants: { before: string[]; after: string[] }[],
): Picture[] {
  const inUse = new Set(variants.flatMap(({ after }) => after));
  const known = new Set([
    ...variants.flatMap(({ before }) => before),
    ...pictures.map(({ value }) => value),
  ]);
  return pictures.map((picture) => {
    if (inUse.has(picture.value)) return picture;
    const renamed = variants
      .filter(({ before, after }) => before.length === after.length)
      .map(({ before, after }) => after[before.indexOf(picture.value)])
      .find((value) => value && !known.has(value));
    return renamed ? { ...picture, value: renamed } : picture;
  });
}

export function isSizeOption(name: string): boolean {
  return /size/i.test(name);
}

export function isColourOption(name: string): boolean {
  return /colou?r/i.test(name);
}

export const MAX_TAGS = 50;
export const MAX_TAG_LENGTH = 60;
