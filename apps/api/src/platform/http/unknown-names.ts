import { msg } from '@pallu/messages';
import { isRecord, isStaff } from '@pallu/rules';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import { ShopError } from '../errors';
import type { Schemas } from './operation';

type Shape = z.core.JSONSchema.JSONSchema;

const MOST_NAMED = 20;

function shapeOf(schema: unknown, io: 'input' | 'output'): Shape {
  const described = (schema ?? z.object({})) as z.ZodType;
  // Without their ids, named schemas are written in place.
  return z.toJSONSchema(described, { io, unrepresentable: 'any', metadata: z.registry() });
}

function alternatives(shapes: unknown[]): Shape[] {
  return (shapes.filter(isRecord) as Shape[]).flatMap((shape): Shape[] => {
    const inner = shape.anyOf ?? shape.oneOf ?? shape.allOf;
    return inner ? alternatives(inner) : [shape];
  });
}

function recordsIn(shapes: unknown[]): Shape[] {
  return alternatives(shapes).flatMap((shape) => [
    ...(shape.properties ? [shape] : []),
    ...recordsIn([shape.items, ...Object.values(shape.properties ?? {})]),
  ]);
}

function fieldIn(shapes: Shape[], name: string): unknown[] {
  return shapes.flatMap(({ properties = {} }) =>
    Object.hasOwn(properties, name) ? [properties[name]] : [],
  );
}

/** So that `{ status }` alone, which only an answer has, is not taken in silence. */
function isWholeRecord(sent: object, { required = [] }: Shape): boolean {
  return 2 * required.filter((name) => name in sent).length > Math.max(2, required.length);
}

/** The paths in `sent` that the route does not take, and that are not a record's own, sent back. */
function straysIn(sent: unknown, taken: unknown[], records: Shape[], path = ''): string[] {
  const takes = alternatives(taken);
  if (Array.isArray(sent)) {
    const entries = takes.map(({ items }) => items);
    return sent.flatMap((entry, index) => straysIn(entry, entries, records, `${path}${index}.`));
  }
  const objects = takes.filter(({ type = 'object' }) => type === 'object');
  const takesAnything = objects.some((each) => !each.properties || each.additionalProperties);
  if (!isRecord(sent) || objects.length === 0 || takesAnything) return [];
  const sentBack = records.filter((record) => isWholeRecord(sent, record));
  return Object.entries(sent).flatMap(([name, value]) => {
    const field = fieldIn(objects, name);
    if (field.length > 0) return straysIn(value, field, records, `${path}${name}.`);
    return fieldIn(sentBack, name).length > 0 ? [] : path + name;
  });
}

/**
 * A misspelt field or filter would otherwise change nothing, or list everything, and still succeed.
 * Shoppers' calls are let be, since links gain parameters on their way. So are a browser's, whose kept
 * back office may be older than the server.
 */
export function refuseUnknownNames(app: FastifyInstance): void {
  const routes: RouteOptions[] = [];

  /** A record is read from the route's own answer, from its URL, or from one above it. */
  function shapesOf({ url, schema }: RouteOptions): Record<'query' | 'body' | 'records', Shape[]> {
    const { querystring, body } = schema as Schemas;
    const answers = routes
      .filter(
        (each) =>
          each.schema === schema || (each.method === 'GET' && `${url}/`.startsWith(`${each.url}/`)),
      )
      .flatMap((each) => Object.values((each.schema as Schemas).response ?? {}));
    return {
      query: [shapeOf(querystring, 'input')],
      body: [shapeOf(body, 'input')],
      records: body ? recordsIn(answers.map((answer) => shapeOf(answer, 'output'))) : [],
    };
  }

  app.addHook('onRoute', (route) => {
    routes.push(route);
    const { access = 'public' } = route.config ?? {};
    if (access === 'public' || access === 'user' || route.method === 'HEAD') return;
    if (access === 'optional' && route.method !== 'GET') return;
    let shapes: ReturnType<typeof shapesOf> | undefined;

    function check({ visitor, headers, query, body }: FastifyRequest): ShopError | undefined {
      if (!isStaff(visitor?.role) || headers['sec-fetch-site']) return undefined;
      shapes ??= shapesOf(route);
      const keys = [
        ...straysIn({ ...(query as object) }, shapes.query, []),
        ...straysIn(body, shapes.body, shapes.records),
      ].slice(0, MOST_NAMED);
      if (keys.length === 0) return undefined;
      const words = (names: string[]): ReturnType<typeof msg> =>
        msg('The request has no {keys}.', { keys: names });
      const fields = Object.fromEntries(keys.map((key) => [key, words([key])]));
      return new ShopError(400, 'invalid', words(keys), { fields });
    }

    route.preValidation = [route.preValidation ?? []].flat().concat((request, _reply, done) => {
      done(check(request));
    });
  });
}
