import { t, type Words } from '@pallu/messages';
import type { Settings, SettingsChanges } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import {
  checkNumber,
  checkOptionalNumber,
  parseOptionalNumber,
  splitList,
  toTyped,
} from '../../../data/typed-values';

type SettingPath = {
  [Group in keyof Settings]: `${Group}.${keyof Settings[Group] & string}`;
}[keyof Settings];

/** What the inputs hold, by the path of each setting. */
export type SettingValues = Record<string, string | boolean>;

export interface Field {
  path: SettingPath;
  label: Words;
  kind?:
    | 'email'
    | 'tel'
    | 'date'
    | 'url'
    | 'lines'
    | 'money'
    | 'number'
    | 'switch'
    | 'picture'
    | 'video'
    | 'links'
    | 'pincodes'
    | 'word-groups';
  /** Makes it a select: each value and its words. */
  options?: Record<string, Words>;
  /** A figure that may be left empty. */
  optional?: boolean;
  hint?: Words;
  placeholder?: Words;
  shownWhen?: (values: SettingValues) => boolean;
}

function isFigure({ kind }: Field): boolean {
  return kind === 'money' || kind === 'number';
}

function toInput(field: Field, settings: Settings): string | boolean {
  const [group, name] = field.path.split('.') as [keyof Settings, string];
  const value = (settings[group] as Record<string, unknown>)[name];
  if (field.kind === 'word-groups')
    return (value as string[][]).map((words) => words.join(', ')).join('\n');
  if (field.kind === 'pincodes') return (value as string[]).join(', ');
  if (field.kind === 'links') return (value as string[]).join('\n');
  return isFigure(field) ? toTyped(value as number | null) : (value as string | boolean);
}

function fromInput(field: Field, input: string | boolean | undefined): unknown {
  if (field.kind === 'word-groups')
    return splitList(String(input), /\n/).map((line) => splitList(line, /,/));
  if (field.kind === 'pincodes' || field.kind === 'links') return splitList(String(input), /[\s,]/);
  return isFigure(field) ? parseOptionalNumber(String(input)) : input;
}

function checkInput(field: Field, input: string): string | undefined {
  if (field.kind === 'word-groups') {
    const alone = splitList(input, /\n/).find((line) => splitList(line, /,/).length < 2);
    return (
      alone &&
      t('“{word}” needs at least one other spelling on its line, after a comma.', { word: alone })
    );
  }
  if (field.kind === 'pincodes') {
    const wrong = splitList(input, /[\s,]/).find((each) => !/^[1-9]\d{0,5}$/.test(each));
    return wrong && t('“{typed}” is not a PIN code, or the start of one.', { typed: wrong });
  }
  if (!isFigure(field)) return undefined;
  return field.optional ? checkOptionalNumber(input) : checkNumber(input, field.label);
}

/** One that was changed stays, so that nothing is saved, or left unsaved, out of sight. */
export function shownFields(fields: Field[], saved: SettingValues, values: SettingValues): Field[] {
  return fields.filter(
    ({ path, shownWhen }) => values[path] !== saved[path] || (shownWhen?.(values) ?? true),
  );
}

export function toValues(fields: Field[], settings: Settings): SettingValues {
  return Object.fromEntries(fields.map((field) => [field.path, toInput(field, settings)]));
}

export function checkValues(fields: Field[], values: SettingValues): Faults {
  return Object.fromEntries(
    fields.map((field) => [field.path, checkInput(field, String(values[field.path]))]),
  );
}

export function toSettings(fields: Field[], values: SettingValues): SettingsChanges {
  const settings: Record<string, Record<string, unknown>> = {};
  for (const field of fields) {
    const [group, name] = field.path.split('.') as [string, string];
    (settings[group] ??= {})[name] = fromInput(field, values[field.path]);
  }
  return settings;
}
