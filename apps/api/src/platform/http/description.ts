import { VERSION, type Permission } from '@pallu/rules';
import type { RouteOptions } from 'fastify';
import { z } from 'zod';
import { takesKeys, type Access, type Schemas } from './operation';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Declared = Schemas & { operationId: string; summary: string };

type Content = Record<string, { schema: JsonSchema }>;

interface OperationDescription {
  operationId: string;
  summary: string;
  'x-access': 'public' | 'optional' | 'user' | 'staff' | 'superadmin';
  'x-permission'?: Permission;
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
  responses: Record<string, { description: string; content?: Content }>;
}

export interface ApiDescription {
  openapi: string;
  info: { title: string; version: string; description: string };
  paths: Record<string, Record<string, OperationDescription>>;
  components: { securitySchemes: object; schemas: Record<string, JsonSchema> };
}

const PARAMETER_PLACES = { params: 'path', querystring: 'query', headers: 'header' } as const;

const errorSchema = z
  .looseObject({
    message: z.string().describe('Fit to show to a person'),
    code: z.string(),
    fields: z.record(z.string(), z.string()).optional().describe('A message for each wrong field'),
  })
  .meta({ id: 'ErrorBody' });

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

  content(type: string, schema: z.ZodType, io: 'input' | 'output'): Content {
    return { [type]: { schema: this.convert(schema, io) } };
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
): OperationDescription['requestBody'] {
  const schema = form ?? (body as z.ZodType | undefined);
  const type = form ? 'multipart/form-data' : 'application/json';
  return schema && { required: true, content: components.content(type, schema, 'input') };
}

function responsesOf(
  { response = {}, produces }: Declared,
  components: Components,
): OperationDescription['responses'] {
  const json = (schema: unknown): Content =>
    components.content('application/json', schema as z.ZodType, 'output');
  const file: Content[string] = { schema: { type: 'string', format: 'binary' } };
  const successes = Object.entries(response).map(([status, schema]) => [
    status,
    status.startsWith('3')
      ? { description: 'A redirect' }
      : { description: 'Success', content: json(schema) },
  ]);
  return {
    ...(produces && { 200: { description: 'A file', content: { [produces]: file } } }),
    ...(Object.fromEntries(successes) as object),
    default: { description: 'A refusal or a failure', content: json(errorSchema) },
  };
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
export function describeApi(routes: RouteOptions[], { withInternal = false } = {}): ApiDescription {
  const components = new Components();
  const paths: ApiDescription['paths'] = {};
  for (const { method, url, schema, config } of routes) {
    const declared = schema as Declared | undefined;
    if (!declared || !config?.access || declared.hide || method === 'HEAD') continue;
    if (declared.isInternal && !withInternal) continue;
    (paths[url.replace(/:(\w+)/g, '{$1}')] ??= {})[String(method).toLowerCase()] = {
      operationId: declared.operationId,
      summary: declared.summary,
      ...describeAccess(config.access),
      'x-internal': declared.isInternal,
      security: securityOf(config.access, declared),
      parameters: parametersOf(declared, components),
      requestBody: requestBodyOf(declared, components),
      responses: responsesOf(declared, components),
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Pallu',
      version: VERSION,
      description: 'Money is in rupees and length in metres.',
    },
    paths,
    components: {
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: 'pallu_session' },
        key: { type: 'http', scheme: 'bearer' },
      },
      schemas: Object.fromEntries(
        [...components.schemas].sort(([left], [right]) => (left < right ? -1 : 1)),
      ),
    },
  };
}
