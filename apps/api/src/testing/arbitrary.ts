import fc from 'fast-check';
import { COMPONENTS } from './operations';

/** Text that has broken other programs. */
const AWKWARD_TEXT = [
  '',
  ' ',
  '<script>alert(1)</script>',
  `'; drop table orders; --`,
  '=1+1',
  '%_\\"',
  '../../x',
  '__proto__',
  'constructor',
  'a\r\nb: c',
  '\u0000',
  '\ud800',
  'बनारसी கமலா 🥻',
  '0000-00-00',
  '9999-12-31',
  '1e999',
  'x'.repeat(3000),
];
const AWKWARD_NUMBERS = [0, -1, 0.001, 0.005, 1.5, 99, 2 ** 31, 2 ** 53, 1e21, 5e-324];

export const junk = fc.constantFrom(null, true, [], {}, [[]], ...AWKWARD_TEXT, ...AWKWARD_NUMBERS);

type Schema = Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any -- any JSON Schema
/** Right values by field name, such as real ids, so that calls get past their first check. */
export type Samples = (name: string) => unknown[] | undefined;

function fitting(
  schema: Schema,
  name: string,
  samples: Samples,
  rarity: number,
): fc.Arbitrary<unknown> {
  const inner = (each: Schema, field = name) => valueFor(each, field, samples, rarity);
  if (schema.$ref) return inner(COMPONENTS[schema.$ref.split('/').at(-1)]);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((each: Schema) => inner(each)));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'array')
    return fc.array(inner(schema.items), {
      minLength: schema.minItems,
      maxLength: Math.max(2, schema.minItems ?? 0),
    });
  if (schema.type === 'object') {
    // Few of the optional fields, or else a long form would never be free of a reason to refuse it.
    const withOneIn = (odds: number) =>
      fc.record(
        Object.fromEntries(
          Object.entries<Schema>(schema.properties ?? {}).map(([field, each]) => [
            field,
            schema.required?.includes(field)
              ? inner(each, field)
              : fc.oneof(inner(each, field), {
                  arbitrary: fc.constant(undefined),
                  weight: odds - 1,
                }),
          ]),
        ),
      );
    return fc.oneof(withOneIn(2), withOneIn(8));
  }
  if (schema.type === 'null') return fc.constant(null);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'number' || schema.type === 'integer') {
    const edges = [schema.minimum, schema.maximum].filter((edge) => edge !== undefined);
    return fc.constantFrom(...(samples(name) ?? [1, 1, 1, 2, 3, ...edges]));
  }
  if (schema.format === 'date')
    return fc.constantFrom('2026-11-02', '2026-12-31', '0001-01-01', '9999-12-31');
  return fc.constantFrom(
    ...(samples(name) ?? [...AWKWARD_TEXT.slice(2, 10), 'Silk', 'बनारसी கமலா 🥻']),
  );
}

/** Mostly a value that fits the schema; once in `rarity` times, junk. */
export function valueFor(
  schema: Schema,
  name: string,
  samples: Samples,
  rarity: number,
): fc.Arbitrary<unknown> {
  return fc.oneof(
    { arbitrary: fitting(schema, name, samples, rarity), weight: rarity },
    { arbitrary: junk, weight: 1 },
  );
}

/** Real JSON with about one in `rarity` of its parts replaced by junk. */
export function spoilt(value: unknown, rarity: number): fc.Arbitrary<unknown> {
  const inner = (each: unknown) => spoilt(each, rarity);
  const entries = Object.entries(value && typeof value === 'object' ? value : {});
  const arbitrary = Array.isArray(value)
    ? fc.tuple(...value.map(inner))
    : entries.length > 0
      ? fc.record(Object.fromEntries(entries.map(([name, each]) => [name, inner(each)])))
      : fc.constant(value);
  return fc.oneof({ arbitrary, weight: rarity }, { arbitrary: junk, weight: 1 });
}
