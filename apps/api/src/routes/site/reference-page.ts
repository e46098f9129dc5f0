import { escapeHtml } from '@pallu/rules';
import { groupBy } from '../../platform/collections';
import type { ApiDescription, JsonSchema, OperationDescription } from '../../platform/http';

export const STYLE = `
body{max-width:60rem;margin:auto;padding:1rem 1rem 4rem;background:#fbf8f3;color:#2a211c;font:16px/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h2{font:500 2rem Georgia,serif}h2{margin-top:2.5rem;font-size:1.5rem}h3{margin:1rem 0 .25rem;font-size:1rem}
a{color:#7a1f2b}nav a{display:inline-block;padding:.25rem .75rem .25rem 0}small{color:#6b5e54;font-size:.875rem}
details{border-top:1px solid #d9cfc2}details[open]{padding-bottom:1rem}summary{padding:.6rem 0;cursor:pointer}
summary small{display:block;margin-left:1rem}ul{margin:.25rem 0;padding-left:1.25rem}`;

const WHO: Record<string, string> = {
  public: 'Anyone',
  optional: 'Anyone; a sign-in counts',
  user: 'A signed-in user',
  staff: 'Staff, from the back office or a script',
  superadmin: 'A superadmin',
};

function note(text: string | undefined): string {
  return text ? ` <small>${escapeHtml(text)}</small>` : '';
}

function fieldList(fields: [name: string, schema: JsonSchema, required: boolean][]): string {
  const items = fields.map(
    ([name, schema, required]) =>
      `<li><code>${escapeHtml(name)}${required ? '' : '?'}</code>: ${typeOf(schema)}</li>`,
  );
  return `<ul>${items.join('')}</ul>`;
}

function typeOf(schema: JsonSchema): string {
  const {
    $ref,
    anyOf,
    items,
    properties,
    required = [],
    type = 'anything',
    format,
    description,
  } = schema;
  const name = $ref?.split('/').at(-1);
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (name) return `<a href="#${name}">${name}</a>${note(description)}`;
  if (anyOf) return anyOf.map(typeOf).join(' or ') + note(description);
  if (values)
    return (
      values.map((value) => `<code>${escapeHtml(String(value))}</code>`).join(', ') +
      note(description)
    );
  if (items) return `a list${note(description)} of ${typeOf(items as JsonSchema)}`;
  const fields = Object.entries(properties ?? {}).map(
    ([field, inner]): [string, JsonSchema, boolean] => [
      field,
      inner as JsonSchema,
      required.includes(field),
    ],
  );
  return (
    (format ?? String(type)) + note(description) + (fields.length > 0 ? fieldList(fields) : '')
  );
}

function contents(heading: string, content: Record<string, { schema: JsonSchema }> = {}): string {
  const bodies = Object.entries(content).map(
    ([type, { schema }]) =>
      `<div>${typeOf(schema)}${type.endsWith('json') ? '' : note(type)}</div>`,
  );
  return `<h3>${heading}</h3>${bodies.join('')}`;
}

function operationEntry(method: string, path: string, operation: OperationDescription): string {
  const { operationId, summary, parameters, requestBody, responses } = operation;
  const fields = parameters.map(
    ({ name, schema, description, required, in: place }): [string, JsonSchema, boolean] => [
      name,
      { ...schema, description: `In the ${place}. ${description ?? ''}` },
      required,
    ],
  );
  return [
    `<details id="${operationId}"><summary><code><b>${method.toUpperCase()}</b> ${escapeHtml(path)}</code>${note(summary)}</summary>`,
    `<h3>Who may call it</h3>${WHO[operation['x-access']] ?? ''}`,
    fields.length > 0 ? `<h3>Parameters</h3>${fieldList(fields)}` : '',
    requestBody ? contents('Body', requestBody.content) : '',
    ...Object.entries(responses).map(([status, { content }]) =>
      contents(status === 'default' ? 'On failure' : `Answer ${status}`, content),
    ),
    '</details>',
  ].join('');
}

/** One page with no script, font or picture, so it needs no other host. */
export function referencePage({ info, paths, components }: ApiDescription): string {
  const groups = [
    ...groupBy(Object.entries(paths), ([path]) => path.replace(/^\/api/, '').split('/')[1] ?? ''),
  ].sort(([left], [right]) => left.localeCompare(right));
  const links = [...groups.map(([name]) => name), 'types'].map(
    (name) => `<a href="#${name}">${name}</a>`,
  );
  const sections = groups.map(([name, members]) => {
    const entries = members.flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => operationEntry(method, path, operation)),
    );
    return `<h2 id="${name}">${name}</h2>${entries.join('')}`;
  });
  const types = Object.entries(components.schemas).map(
    ([name, schema]) => `<h3 id="${name}">${name}</h3><div>${typeOf(schema)}</div>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Pallu API</title><style>${STYLE}</style><main><h1>Pallu API</h1><p>${escapeHtml(info.description)} A field with <code>?</code> may be left out. Also as <a href="/api/openapi.json">openapi.json</a>.</p><nav>${links.join('')}</nav>${sections.join('')}<h2 id="types">Types</h2>${types.join('')}</main></html>`;
}
