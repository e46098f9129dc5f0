import { t } from '@pallu/messages';

/** Between the options of `optionName`, and between the values of a variant's title: "M / Red". */
export const OPTION_SEPARATOR = ' / ';

/**
 * The names of a product's options and each variant's values. Titles are split only if every one has
 * a part for each name, since "Red / Gold" may be one colour.
 */
export function splitOptions(
  optionName: string,
  titles: readonly string[],
): { names: string[]; values: string[][] } {
  if (!titles.some(Boolean)) return { names: [], values: titles.map(() => []) };
  const values = titles.map((title) => title.split(OPTION_SEPARATOR).map((part) => part.trim()));
  const names = [OPTION_SEPARATOR, /[/,&]| and /i]
    .map((separator) => optionName.split(separator).map((name) => name.trim()))
    .find(({ length }) => length > 1 && values.every((parts) => parts.length === length));
  return names
    ? { names, values }
    : { names: [optionName || t('Option')], values: titles.map((title) => [title]) };
}

export function isSizeOption(name: string): boolean {
  return /size/i.test(name);
}

export function isColourOption(name: string): boolean {
  return /colou?r/i.test(name);
}

export const MAX_TAGS = 50;
export const MAX_TAG_LENGTH = 60;
