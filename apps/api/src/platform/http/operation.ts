import type { FastifySchema } from 'fastify';
import type { z } from 'zod';
import { KEY_PERMISSIONS, may, type Permission } from '@pallu/rules';

/**
 * Who may call a route. `public` and `optional` admit anyone; only `optional` looks who it is. A
 * route for staff names the permission that it needs.
 */
export type Access = 'public' | 'optional' | 'user' | Permission;

export interface Schemas extends Pick<
  FastifySchema,
  'params' | 'querystring' | 'headers' | 'body'
> {
  response?: Record<number, unknown>;
  /** The fields of a multipart body, for the API's description; `readForm` reads them. */
  form?: z.ZodObject;
  /** The media type of a response that is not JSON. */
  produces?: string;
  /** Leaves a second URL of one operation out of the description. */
  hide?: boolean;
  /** All that a packer is shown of the answer. Every route that admits one, and answers with JSON, lists it. */
  packerSees?: z.ZodType;
  /** What else its caller must be allowed, where it reaches past its own area. */
  alsoNeeds?: readonly Permission[];
  isInternal?: true;
}

/** A route's options: who may call it, its name and summary in openapi.json, and its schemas. */
export function operation<const Declared extends Schemas>(
  access: Access,
  operationId: string,
  summary: string,
  schemas: Declared,
): { config: { access: Access }; schema: Omit<Declared, 'produces'> } {
  return { config: { access }, schema: { operationId, summary, ...schemas } };
}

/** An operation that only our own apps need. It is left out of the public reference, and is free to change. */
export const internal: typeof operation = (access, operationId, summary, schemas) =>
  operation(access, operationId, summary, { ...schemas, isInternal: true });

/** A key works for what the reference shows staff, and has no account of its own to act on. */
export function takesKeys(access: Access, { isInternal }: Schemas = {}): boolean {
  if (access === 'public' || access === 'user' || isInternal) return false;
  return access === 'optional' || access === 'events' || may(KEY_PERMISSIONS, access);
}
