import { joinOptions, OPTION_SEPARATOR } from '@pallu/rules';
import { fromJson, toJson, type Json } from '../../../platform/db';
import type { ProductRecord, VariantRecord } from './records';
import type { ProductChanges, VariantInput } from './schemas';

/** A variant's values or a product's option names, which a request may give as a list or as one text. */
interface Parts {
  text: string;
  list: string[];
  from: 'list' | 'text' | 'saved';
}

export interface PlannedOptions {
  columns: Pick<ProductRecord, 'optionName' | 'optionNames'>;
  /** Beside the variants. */
  values: string[][];
}

function split(text: string, separator: string | RegExp = OPTION_SEPARATOR): string[] {
  return text.split(separator).map((part) => part.trim());
}

/** A product that is sent back whole has both forms, and the one that was changed counts. */
function partsAfter(
  text: string | undefined,
  list: string[] | undefined,
  savedText = '',
  savedList: Json<string[]> = toJson([]),
): Parts {
  const isNewText = text !== undefined && text !== savedText;
  if (list && toJson(list) !== savedList && (!isNewText || text === joinOptions(list)))
    return { text: joinOptions(list), list, from: 'list' };
  return isNewText
    ? { text, list: [], from: 'text' }
    : { text: savedText, list: fromJson(savedList), from: 'saved' };
}

function namesToTry({ text, list, from }: Parts): string[][] {
  return from === 'list' ? [list] : [list, split(text), split(text, /[/,&]| and /i)];
}

/**
 * The options that a product has after these changes. Unless every variant has a value for each name,
 * there is one option, since "Red / Gold" may be one colour.
 */
export function planOptions(
  changes: ProductChanges,
  variants: { input: VariantInput; before: VariantRecord | undefined }[],
  saved: ProductRecord | undefined,
): PlannedOptions {
  const { optionName, optionNames } = changes;
  const names = partsAfter(optionName, optionNames, saved?.optionName, saved?.optionNames);
  const titles = variants.map(({ input, before }) =>
    partsAfter(input.title, input.options, before?.title, before?.optionValues),
  );
  const planned = (list: string[], values: string[][]): PlannedOptions => ({
    columns: { optionName: names.text, optionNames: toJson(list) },
    values,
  });
  const lists = titles.map(({ list }) => list);

  if (!titles.some(({ text }) => text))
    return planned(
      [],
      lists.map(() => []),
    );
  if ([names, ...titles].every(({ from }) => from === 'saved')) return planned(names.list, lists);
  for (const candidate of namesToTry(names).filter(({ length }) => length > 1)) {
    const values = titles.map(({ text, list, from }) =>
      from === 'list' || list.length === candidate.length ? list : split(text),
    );
    if (values.every(({ length }) => length === candidate.length))
      return planned(candidate, values);
  }
  return planned(
    // eslint-disable-next-line pallu/words -- a stored name
    [names.text || 'Option'],
    titles.map(({ text }) => [text]),
  );
}

/** What finds a variant that is given without its id. */
export function titleOf({ title, options = [] }: VariantInput): string {
  return title ?? joinOptions(options);
}
