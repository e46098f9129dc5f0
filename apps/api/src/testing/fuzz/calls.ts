import fc from 'fast-check';
import { spoilt, valueFor, type Samples } from '../arbitrary';
import type { Caller } from '../caller';
import { COMPONENTS, type OPERATIONS } from '../operations';
import { fileFor } from './files';

export type Operation = (typeof OPERATIONS)[number];

/** Right values that belong together, such as an order's id and those of its lines, by field name. */
export interface Subject {
  [field: string]: unknown;
  /** Who calls, if not the owner. */
  caller?: Caller;
  /** Fields that the schema leaves optional, and the call needs. */
  base?: object;
  /** A body to spoil, where chance would never make a right one. */
  model?: object;
}

const inUrl = (value: unknown) =>
  encodeURIComponent(
    String(typeof value === 'object' ? JSON.stringify(value) : value).toWellFormed(),
  );

export function callsTo(
  { path, parameters, requestBody }: Operation,
  subject: Subject,
  common: Samples,
) {
  const samples: Samples = (name) => {
    const own = [subject[name] ?? []].flat();
    return own.length > 0 ? own : common(name);
  };
  const group = (place: string, requiredKeys?: string[]) =>
    fc.record(
      Object.fromEntries(
        parameters
          .filter((each) => each.in === place)
          .map(({ name, schema }) => [name, valueFor(schema, name, samples, 12)]),
      ),
      { requiredKeys },
    );
  const required = parameters
    .filter((each) => each.in === 'query' && each.required)
    .map(({ name }) => name);
  const [[type, { schema }] = [undefined, {}]] = Object.entries(requestBody?.content ?? {});
  // A subject serves several routes, and each refuses the others' fields.
  const { properties = {} } = COMPONENTS[schema?.$ref?.split('/').pop()] ?? schema ?? {};
  const own = (fields: object) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => name in properties));
  const fitting = () =>
    subject.model ? spoilt(own(subject.model), 40) : valueFor(schema, '', samples, 25);
  const body = type ? fitting() : fc.constant(undefined);

  return fc
    .tuple(group('path'), group('query', required), body, fileFor(path, String(subject.remittance)))
    .map(([inPath, query, fields, file]) => {
      const search = Object.entries(query).map(([name, value]) => `${name}=${inUrl(value)}`);
      const url = `${path.replace(/\{(\w+)\}/g, (_, name) => inUrl(inPath[name]))}?${search.join('&')}`;
      const given = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
      const whole =
        type && subject.base ? { ...own(subject.base), ...Object.fromEntries(given) } : fields;
      if (type !== 'multipart/form-data') return { url, body: JSON.stringify(whole) };
      const form = new FormData();
      for (const [name, value] of given)
        form.set(name, /file|image/i.test(name) ? new Blob([file]) : String(value));
      return { url, body: form };
    });
}
