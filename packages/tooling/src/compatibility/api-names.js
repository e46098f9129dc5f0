/**
 * @typedef {object} Schema The parts of JSON Schema that give something a name.
 * @property {string} [$ref]
 * @property {Schema[]} [anyOf]
 * @property {unknown[]} [enum]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema} [items]
 */

/** @typedef {{ $ref?: string, content?: Record<string, { schema: Schema }> }} Body */

/**
 * @typedef {{
 *   'x-internal'?: boolean,
 *   parameters: { name: string, schema: Schema }[],
 *   requestBody?: Body,
 *   responses: Record<string, Body>,
 * }} Operation
 */

/** @typedef {{ paths: Record<string, Record<string, Operation>>, components: { schemas: Record<string, Schema>, responses?: Record<string, Body> } }} Description */

/**
 * @param {Schema} schema
 * @param {Record<string, Schema>} named
 * @returns {string[][]} The way to each field and listed value, such as `['products', 'price']`.
 */
function namesIn({ $ref, anyOf = [], items, properties = {}, enum: values = [] }, named) {
  const inner = [$ref && named[$ref.replace(/.*\//, '')], items, ...anyOf];
  return [
    ...inner.flatMap((each) => (each ? namesIn(each, named) : [])),
    ...values.map((value) => [String(value)]),
    ...Object.entries(properties).flatMap(([name, field]) =>
      [[], ...namesIn(field, named)].map((rest) => [name, ...rest]),
    ),
  ];
}

/**
 * @param {Description} description
 * @returns {string[][]} Each public route, and all that it takes and gives: `['GET /api/shop', 'gives', 'name']`.
 */
export function apiNames({ paths, components: { schemas, responses = {} } }) {
  /** @param {Body | undefined} body */
  const namesOf = (body) =>
    Object.values(body?.content ?? {}).flatMap(({ schema }) => namesIn(schema, schemas));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      if (operation['x-internal']) return [];
      const properties = Object.fromEntries(
        operation.parameters.map((each) => [each.name, each.schema]),
      );
      const takes = [...namesIn({ properties }, schemas), ...namesOf(operation.requestBody)];
      const gives = Object.values(operation.responses).flatMap((each) =>
        namesOf(each.$ref ? responses[each.$ref.replace(/.*\//, '')] : each),
      );
      return [
        [],
        ['takes'],
        ['gives'],
        ...takes.map((name) => ['takes', ...name]),
        ...gives.map((name) => ['gives', ...name]),
      ].map((name) => [`${method.toUpperCase()} ${path}`, ...name]);
    }),
  );
}
