import { VERSION, type Permission } from '@pallu/rules';
import type { RouteOptions } from 'fastify';
import { z } from 'zod';
import { ERROR_CODES } from '../error-codes';
import { takesKeys, type Access, type Schemas } from './operation';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Declared = Schemas & { operationId: string; summary: string };

type Content = Record<string, { schema: JsonSchema; examples?: { usual: { value: unknown } } }>;

interface Answer {
  description: string;
  headers?: object;
  content?: Content;
}

/** What routes cannot say of themselves. */
export interface Guide {
  apiUrl: string;
  introduction: string;
  /** An operation is in the first group whose `paths` match its own. */
  groups: { name: string; description: string; paths: RegExp }[];
  /** A request's body, by its operation. */
  examples: Record<string, unknown>;
}

interface OperationDescription {
  operationId: string;
  summary: string;
  tags: string[];
  'x-access': 'public' | 'optional' | 'user' | 'staff' | 'superadmin';
  'x-permission'?: Permission;
  'x-also-needs'?: readonly Permission[];
  'x-internal'?: true;
  security: object[];
  parameters: {
    name: string;
    in: string;
    required: boolean;
    description?: string;
    schema: JsonSchema;
  }[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, Answer | { $ref: string }>;
}

export interface ApiDescription {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, OperationDescription>>;
  components: {
    securitySchemes: object;
    responses: Record<string, Answer>;
    schemas: Record<string, JsonSchema>;
  };
}

const PARAMETER_PLACES = { params: 'path', querystring: 'query', headers: 'header' } as const;

const errorSchema = z
  .looseObject({
    message: z.string().describe('Fit to show to a person'),
    code: z.enum(ERROR_CODES).describe('Later releases add to these').meta({ id: 'RefusalCode' }),
    fields: z.record(z.string(), z.string()).optional().describe('A message for each wrong field'),
  })
  .meta({ id: 'ErrorBody' });

const REFUSALS = {
  400: ['Invalid', 'The request is wrong. `fields` names each wrong or unknown field'],
  401: ['Unauthenticated', 'It needs a sign-in or a key that works'],
  403: ['Forbidden', 'The role, the key or the website may not do this'],
  404: ['NotFound', 'There is no such record'],
  409: ['Conflict', 'The record as it is now does not allow it, and nothing was changed'],
  429: ['TooMany', 'Too many calls. Try again after `Retry-After` seconds'],
  default: ['Failure', 'Any other refusal, or a failure'],
} as const;

const TOTAL_COUNT = {
  'X-Total-Count': { description: 'The length of the whole list', schema: { type: 'integer' } },
};

/** Turns zod schemas into JSON Schema, gathering the named ones as components. */
class Components {
  readonly schemas = new Map<string, JsonSchema>();

  convert(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
    // Wrapped, so that a named schema at the top becomes a reference like any other.
    const wrapped = z.toJSONSchema(z.object({ schema }), { io, unrepresentable: 'any' });
    const { $defs = {}, properties } = JSON.parse(
      JSON.stringify(wrapped).replaceAll('"#/$defs/', '"#/components/schemas/'),
    ) as JsonSchema;
    for (const [name, definition] of Object.entries($defs)) {
      // A schema that travels both ways is described as it is sent in, which is the looser form.
      if (io === 'input' || !this.schemas.has(name)) this.schemas.set(name, definition);
    }
    return properties?.schema as JsonSchema;
  }

  json(schema: z.ZodType): Content {
    return { 'application/json': { schema: this.convert(schema, 'output') } };
  }
}

function parametersOf(
  declared: Declared,
  components: Components,
): OperationDescription['parameters'] {
  return Object.entries(PARAMETER_PLACES).flatMap(([part, place]) => {
    const group = declared[part as keyof typeof PARAMETER_PLACES] as z.ZodObject | undefined;
    return Object.entries<z.ZodType>(group?.shape ?? {}).map(([name, field]) => {
      // As parsed: in a URL every value is text, which would say nothing.
      const { description, ...schema } = components.convert(field, 'output');
      return {
        name,
        in: place,
        required: !field.safeParse(undefined).success,
        description,
        schema,
      };
    });
  });
}

function requestBodyOf(
  { body, form }: Declared,
  components: Components,
  example: unknown,
): OperationDescription['requestBody'] {
  const schema = form ?? (body as z.ZodType | undefined);
  const type = form ? 'multipart/form-data' : 'application/json';
  // The reference's page passes over a plain `example` that is an object.
  const examples = example === undefined ? undefined : { usual: { value: example } };
  const content = schema && { [type]: { schema: components.convert(schema, 'input'), examples } };
  return content && { required: true, content };
}

function successesOf(
  { response = {}, produces, querystring }: Declared,
  components: Components,
): Record<string, Answer> {
  const file: Content[string] = { schema: { type: 'string', format: 'binary' } };
  const isPaged = querystring instanceof z.ZodObject && 'page' in querystring.shape;
  const successes = Object.entries(response).map(([status, schema]): [string, Answer] => [
    status,
    status.startsWith('3')
      ? { description: 'A redirect' }
      : {
          description: 'Success',
          headers: isPaged && schema instanceof z.ZodArray ? TOTAL_COUNT : undefined,
          content: components.json(schema as z.ZodType),
        },
  ]);
  return {
    ...(produces && { 200: { description: 'A file', content: { [produces]: file } } }),
    ...Object.fromEntries(successes),
  };
}

function refusalsOf(
  isWrite: boolean,
  access: Access,
  { params }: Declared,
): Record<string, { $ref: string }> {
  const isOpen = access === 'public' || access === 'optional';
  const applies: Record<string, boolean> = {
    401: access !== 'public',
    403: isWrite || !isOpen,
    404: params !== undefined,
    409: isWrite,
    429: isWrite && isOpen,
  };
  return Object.fromEntries(
    Object.entries(REFUSALS)
      .filter(([status]) => applies[status] ?? true)
      .map(([status, [name]]) => [status, { $ref: `#/components/responses/${name}` }]),
  );
}

function describeAccess(access: Access): Pick<OperationDescription, 'x-access' | 'x-permission'> {
  if (access === 'public' || access === 'optional' || access === 'user')
    return { 'x-access': access };
  return { 'x-access': access === 'team' ? 'superadmin' : 'staff', 'x-permission': access };
}

function securityOf(access: Access, declared: Declared): object[] {
  if (access === 'public') return [];
  const ways = [{ session: [] }, ...(takesKeys(access, declared) ? [{ key: [] }] : [])];
  return access === 'optional' ? [{}, ...ways] : ways;
}

/** The OpenAPI description of these routes. */
export function describeApi(
  routes: RouteOptions[],
  guide: Guide,
  { withInternal = false } = {},
): ApiDescription {
  const components = new Components();
  const paths: ApiDescription['paths'] = {};
  for (const { method, url, schema, config } of routes) {
    const declared = schema as Declared | undefined;
    if (!declared || !config?.access || declared.hide || method === 'HEAD') continue;
    if (declared.isInternal && !withInternal) continue;
    const group = guide.groups.find(({ paths }) => paths.test(url));
    if (!group) throw new Error(`${url} is in none of the reference's groups.`);
    (paths[url.replace(/:(\w+)/g, '{$1}')] ??= {})[String(method).toLowerCase()] = {
      operationId: declared.operationId,
      summary: declared.summary,
      tags: [group.name],
      ...describeAccess(config.access),
      'x-also-needs': declared.alsoNeeds,
      'x-internal': declared.isInternal,
      security: securityOf(config.access, declared),
      parameters: parametersOf(declared, components),
      requestBody: requestBodyOf(declared, components, guide.examples[declared.operationId]),
      responses: {
        ...successesOf(declared, components),
        ...refusalsOf(method !== 'GET', config.access, declared),
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Pallu', version: VERSION, description: guide.introduction },
    servers: [{ url: guide.apiUrl }],
    tags: guide.groups.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: 'pallu_session' },
        key: { type: 'http', scheme: 'bearer' },
      },
      responses: Object.fromEntries(
        Object.values(REFUSALS).map(([name, description]) => [
          name,
          { description, content: components.json(errorSchema) },
        ]),
      ),
      schemas: Object.fromEntries(
        [...components.schemas].sort(([left], [right]) => (left < right ? -1 : 1)),
      ),
    },
  };
}
