import { deepStrictEqual } from 'node:assert';
import { askFor } from '@pallu/rules';
import type { FastifySchemaCompiler, FastifySerializerCompiler } from 'fastify';
import type { z } from 'zod';
import { invalid, ShopError } from '../errors';

const MAX_NESTING = 12;
// PostgreSQL cannot store a NUL, and half a surrogate pair cannot be encoded.
const UNSTORABLE = /[\0\p{Cs}]/u;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
};

function refuseUnstorable(value: unknown, field: string, depth: number): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw invalid(field, `The ${field} field holds a character that cannot be stored.`);
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_NESTING) throw invalid(field, `The request nests deeper than ${MAX_NESTING}.`);
  for (const [key, inner] of Object.entries(value)) {
    refuseUnstorable(key, field, depth);
    refuseUnstorable(inner, Array.isArray(value) ? field : key, depth + 1);
  }
}

function measure(origin: string, bound: number | bigint): string {
  if (origin === 'string') return `${bound} characters`;
  return origin === 'array' ? `${bound} ${bound === 1 ? 'entry' : 'entries'}` : String(bound);
}

/** Words the issues for which a schema has no message of its own. */
function describe(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.findLast((part) => typeof part === 'string');
  if (field && (issue.input ?? '') === '') return askFor(field);
  const subject = field ? `The ${field} field` : 'The request';
  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return issue.inclusive
        ? `${subject} needs at least ${measure(issue.origin, issue.minimum)}.`
        : `${subject} must be more than ${issue.minimum}.`;
    case 'too_big':
      return `${subject} takes at most ${measure(issue.origin, issue.maximum)}.`;
    case 'invalid_value':
      return `${subject} must be one of: ${issue.values.map(String).join(', ')}.`;
    case 'unrecognized_keys':
      return `${subject} has no ${issue.keys.join(', ')}.`;
    default:
      return `${subject} is not valid.`;
  }
}

/** Checks input from outside. A refusal leads with the first problem and lists all by field. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  refuseUnstorable(input, 'request', 0);
  const result = schema.safeParse(input, { error: describe });
  if (result.success) return result.data;
  const fields = new Map<string, string>();
  for (const { path, message } of result.error.issues.slice(0, 50)) {
    const field = path.map(String).join('.');
    if (!fields.has(field)) fields.set(field, message);
  }
  const [message = 'The request is not valid.'] = fields.values();
  throw new ShopError(400, 'invalid', message, { fields: Object.fromEntries(fields) });
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input: unknown) => {
    try {
      // A call without a body is told which field it lacks.
      return { value: parseInput(schema, input ?? {}) };
    } catch (error) {
      if (error instanceof ShopError) return { error };
      throw error;
    }
  };

/** Fails on an answer that lacks a field of its schema, or has one more. */
export const compileCheckingSerializer: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (answer: unknown) => {
    const text = JSON.stringify(answer);
    deepStrictEqual(JSON.parse(text), schema.parse(JSON.parse(text)));
    return text;
  };
