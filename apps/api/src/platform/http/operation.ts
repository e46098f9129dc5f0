import type { FastifySchema } from 'fastify';
import type { z } from 'zod';
import type { Access } from './access';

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
