import { schemaBreaks } from './schema-breaks.js';

/** @typedef {import('./schema-breaks.js').Schema} Schema */
/** @typedef {import('./schema-breaks.js').Comparison} Comparison */
/** @typedef {Record<string, { schema: Schema }>} Content By media type. */

/**
 * @typedef {{
 *   operationId: string,
 *   'x-access': string,
 *   parameters: { name: string, in: string, required: boolean, schema: Schema }[],
 *   requestBody?: { content: Content },
 *   responses: Record<string, { content?: Content }>,
 * }} Operation
 */

/**
 * @typedef {object} Description
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{ schemas: Record<string, Schema> }} components
 */

/** How few each kind of access admits. */
const EXCLUSIVENESS = new Map([
  ['public', 0],
  ['optional', 0],
  ['user', 1],
  ['staff', 2],
  ['superadmin', 3],
]);

/**
 * @param {Operation} operation
 * @returns {Schema} Its parameters, as the fields of one object.
 */
function parametersOf({ parameters }) {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

/**
 * @param {Content | undefined} was
 * @param {Content | undefined} is
 * @param {string} place
 * @param {Comparison} comparison
 * @returns {string[]}
 */
function contentBreaks(was, is, place, comparison) {
  return Object.entries(was ?? {}).flatMap(([type, { schema }]) => {
    const now = is?.[type];
    return now
      ? schemaBreaks(schema, now.schema, place, comparison)
      : `${place} is no longer ${type}`;
  });
}

/**
 * @param {Operation} was
 * @param {Operation} is
 * @param {Omit<Comparison, 'travels'>} named
 * @returns {string[]}
 */
function operationBreaks(was, is, named) {
  /** @type {Comparison} */
  const request = { ...named, travels: 'request' };
  const [before = 0, now = Infinity] = [was, is].map((each) => EXCLUSIVENESS.get(each['x-access']));
  // A call without a body is read as an empty object.
  const noBody = { 'application/json': { schema: { type: 'object' } } };
  const body = was.requestBody?.content ?? (is.requestBody && noBody);
  return [
    ...(is.operationId === was.operationId ? [] : [`is no longer named ${was.operationId}`]),
    ...(now > before ? [`now needs ${is['x-access']} access`] : []),
    ...schemaBreaks(parametersOf(was), parametersOf(is), 'parameters', request),
    ...contentBreaks(body, is.requestBody?.content, 'body', request),
    ...Object.entries(was.responses).flatMap(([status, { content }]) =>
      is.responses[status]
        ? contentBreaks(content, is.responses[status].content, `answer ${status}`, {
            ...named,
            travels: 'answer',
          })
        : `no longer answers ${status}`,
    ),
  ];
}

/**
 * Everything that was removed, narrowed or newly required.
 * @param {Description} released
 * @param {Description} current
 * @returns {string[]}
 */
export function apiBreaks(released, current) {
  const named = { released: released.components.schemas, current: current.components.schemas };
  const lostNames = Object.keys(named.released).filter((name) => !(name in named.current));
  const operations = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const is = current.paths[path]?.[method];
      const breaks = is ? operationBreaks(was, is, named) : ['was removed'];
      return breaks.map((words) => `${method.toUpperCase()} ${path}: ${words}`);
    }),
  );
  return [...lostNames.map((name) => `The schema ${name} was removed`), ...operations];
}
