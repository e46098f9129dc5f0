import { isDeepStrictEqual } from 'node:util';

/**
 * @typedef {object} Schema The parts of JSON Schema that the API's description uses.
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {Schema[]} [anyOf]
 * @property {unknown[]} [enum]
 * @property {unknown} [const]
 * @property {unknown} [default]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Schema} [propertyNames]
 * @property {Schema} [items]
 */

/**
 * @typedef {object} Comparison
 * @property {'request' | 'answer'} travels
 * @property {Record<string, Schema>} released The named schemas, then.
 * @property {Record<string, Schema>} current And now.
 */

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const OTHER_LIMITS = ['pattern', 'format', 'multipleOf'];

/**
 * @param {Schema} schema
 * @param {Record<string, Schema>} named
 * @returns {Schema[]} Its alternatives, each with no reference and at most one type.
 */
function alternativesOf({ $ref, anyOf, ...own }, named) {
  const inner = $ref ? [named[$ref.replace(/.*\//, '')] ?? {}] : anyOf;
  if (inner) return inner.flatMap((each) => alternativesOf({ ...each, ...own }, named));
  return [own.type].flat().map((type) => ({ ...own, type }));
}

/**
 * @param {Schema} wider
 * @param {Schema} narrower
 * @returns {boolean}
 */
function typeCovers({ type }, narrower) {
  return !type || type === narrower.type || (type === 'number' && narrower.type === 'integer');
}

/**
 * @param {Schema} schema
 * @returns {unknown[] | undefined}
 */
function valuesOf(schema) {
  return 'const' in schema ? [schema.const] : schema.enum;
}

/**
 * @param {Record<string, unknown>} was
 * @param {Record<string, unknown>} is
 * @returns {string[]}
 */
function tighterLimits(was, is) {
  return [
    ...LOWER_BOUNDS.filter((name) => Number(is[name]) > Number(was[name] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((name) => Number(is[name]) < Number(was[name] ?? Infinity)),
    ...OTHER_LIMITS.filter((name) => name in is && is[name] !== was[name]),
  ];
}

/**
 * @param {Schema} was
 * @param {Schema} is
 * @returns {string[]}
 */
function requestBreaks(was, is) {
  const newlyRequired = (is.required ?? []).filter((name) => !was.required?.includes(name));
  return [
    ...newlyRequired.map((name) => `newly requires ${name}`),
    ...tighterLimits({ ...was }, { ...is }).map((name) => `has a narrower ${name}`),
    ...(valuesOf(is) && !valuesOf(was) ? ['now takes only listed values'] : []),
    ...(is.additionalProperties === false && was.additionalProperties !== false
      ? ['now refuses unknown fields']
      : []),
    ...('default' in was && !isDeepStrictEqual(was.default, is.default)
      ? ['has another default']
      : []),
  ];
}

/**
 * @param {Schema} was
 * @param {Schema} is
 * @returns {string[]}
 */
function answerBreaks(was, is) {
  return (was.required ?? [])
    .filter((name) => is.properties?.[name] && !is.required?.includes(name))
    .map((name) => `may now leave out ${name}`);
}

/**
 * @param {Schema} was
 * @param {Schema} is Of the same type.
 * @param {string} place
 * @param {Comparison} comparison
 * @returns {string[]}
 */
function alternativeBreaks(was, is, place, comparison) {
  const lostValues = (valuesOf(was) ?? []).filter((each) => valuesOf(is)?.includes(each) === false);
  const own = [
    ...lostValues.map((value) => `has lost the value ${JSON.stringify(value)}`),
    ...(comparison.travels === 'request' ? requestBreaks(was, is) : answerBreaks(was, is)),
  ];
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) => {
    const now = is.properties?.[name];
    return now
      ? schemaBreaks(field, now, `${place}.${name}`, comparison)
      : `${place}.${name} was removed`;
  });
  const parts = /** @type {const} */ (['items', 'additionalProperties', 'propertyNames']).flatMap(
    (part) => {
      const [before, now] = [was[part], is[part]];
      return typeof before === 'object' && typeof now === 'object'
        ? schemaBreaks(before, now, `${place}[]`, comparison)
        : [];
    },
  );
  return [...own.map((words) => `${place} ${words}`), ...fields, ...parts];
}

/**
 * What a program written against one schema would trip over in the other. An answer may gain
 * fields and listed values; a request may take more.
 * @param {Schema} released
 * @param {Schema} current
 * @param {string} place
 * @param {Comparison} comparison
 * @returns {string[]}
 */
export function schemaBreaks(released, current, place, comparison) {
  const before = alternativesOf(released, comparison.released);
  const now = alternativesOf(current, comparison.current);
  const isAnswer = comparison.travels === 'answer';
  const surprises = now
    .filter((is) => isAnswer && !before.some((was) => typeCovers(was, is)))
    .map(({ type = 'anything' }) => `${place} may now be ${type}`);
  const losses = before.flatMap((was) => {
    const tries = now
      .filter((is) => typeCovers(is, was) || (isAnswer && typeCovers(was, is)))
      .map((is) => alternativeBreaks(was, is, place, comparison))
      .sort((left, right) => left.length - right.length);
    return tries[0] ?? `${place} can no longer be ${was.type ?? 'anything'}`;
  });
  return [...surprises, ...losses];
}
