import { deepStrictEqual } from 'node:assert';
import { msg, type Phrase, type Words } from '@pallu/messages';
import { askFor, cleanText, notAmong, notValid, tooBig, tooSmall, wrongType } from '@pallu/rules';
import type { FastifySchemaCompiler, FastifySerializerCompiler } from 'fastify';
import type { z } from 'zod';
import { invalid, ShopError } from '../errors';
import { readWords, storeWords } from '../stored-words';

const MAX_NESTING = 12;
const NOT_VALID = msg('The request is not valid.');
// PostgreSQL cannot store a NUL, and half a surrogate pair cannot be encoded.
const UNSTORABLE = /[\0\p{Cs}]/u;

/** A password stays exactly as it was typed, since its hash was made from that. */
function cleaned(value: unknown, field: string, depth: number): unknown {
  if (typeof value === 'string') {
    if (UNSTORABLE.test(value))
      throw invalid(
        field,
        msg('The {field} field holds a character that cannot be stored.', { field }),
      );
    return /password/i.test(field) ? value : cleanText(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_NESTING)
    throw invalid(field, msg('The request nests deeper than {most}.', { most: MAX_NESTING }));
  const record = value as Record<string, unknown>;
  for (const [key, inner] of Object.entries(record)) {
    cleaned(key, field, depth);
    const clean = cleaned(inner, Array.isArray(value) ? field : key, depth + 1);
    if (clean !== inner) record[key] = clean;
  }
  return record;
}

/** For the issues for which a schema has no message of its own. */
function describe(issue: z.core.$ZodRawIssue): Phrase {
  const field = issue.path?.findLast((part) => typeof part === 'string');
  if (issue.code === 'unrecognized_keys')
    return field
      ? msg('The {name} field has no {keys}.', { name: field, keys: issue.keys })
      : msg('The request has no {keys}.', { keys: issue.keys });
  if (!field)
    return issue.code === 'invalid_type' && issue.expected === 'object'
      ? msg('The request must be a JSON object.')
      : NOT_VALID;
  if ((issue.input ?? '') === '') return askFor(field);
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(field, issue.expected);
    case 'too_small':
      return tooSmall(field, issue.origin, Number(issue.minimum), issue.inclusive === true);
    case 'too_big':
      return tooBig(field, issue.origin, Number(issue.maximum));
    case 'invalid_value':
      return notAmong(field, issue.values.map(String));
    default:
      return notValid(field);
  }
}

/** Checks input from outside. A refusal leads with the first problem and lists all by field. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(cleaned(input, 'request', 0), {
    error: (issue) => storeWords(describe(issue)),
  });
  if (result.success) return result.data;
  const fields = new Map<string, Words>();
  for (const { path, message } of result.error.issues.slice(0, 50)) {
    const field = path.map(String).join('.');
    if (!fields.has(field)) fields.set(field, readWords(message));
  }
  const [message = NOT_VALID] = fields.values();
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
