import type { z } from 'zod';

export class GatewayError extends Error {
  readonly status: number;
  readonly field: string | undefined;

  constructor(
    description: string,
    { status = 400, field }: { status?: number; field?: string } = {},
  ) {
    super(description);
    this.status = status;
    this.field = field;
  }
}

export function errorBody(description: string, code = 'BAD_REQUEST_ERROR', field?: string): object {
  return {
    error: { code, description, field, source: 'NA', step: 'NA', reason: 'NA', metadata: {} },
  };
}

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.infer<Schema> {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  const field = path.join('.') || undefined;
  throw new GatewayError(field ? `${field}: ${message}` : message, { field });
}

export function findById<Entity extends { id: string }>(entities: Entity[], id: string): Entity {
  const entity = entities.find((each) => each.id === id);
  if (!entity) throw new GatewayError('The id provided does not exist');
  return entity;
}
