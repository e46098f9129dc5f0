import type { operations, paths } from './generated/api';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The URLs that answer a method. */
export type PathFor<Verb extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<Verb, object> ? Path : never;
}[keyof paths];

export type OperationAt<Verb extends Method, Path extends keyof paths> = paths[Path][Verb];

type Json<Holder> = Holder extends { content: { 'application/json': infer Value } } ? Value : never;

export type ReplyOf<Operation> = Operation extends { responses: infer Responses }
  ? Json<Responses[keyof Responses & (200 | 201)]>
  : never;

type BodyOf<Operation> = Operation extends { requestBody: infer Request }
  ? [Json<Request>] extends [never]
    ? FormData
    : Json<Request>
  : never;

type QueryOf<Operation> = Operation extends { parameters: { query?: infer Values } }
  ? NonNullable<Values>
  : never;

/** What a call to an operation must and may carry. */
export type InputOf<Operation> = { query?: QueryOf<Operation> } & (Operation extends {
  parameters: { path: infer Values };
}
  ? { path: Values }
  : unknown) &
  ([BodyOf<Operation>] extends [never] ? unknown : { body: BodyOf<Operation> });

/** The query of an operation, by its name in openapi.json. */
export type Query<Name extends keyof operations> = QueryOf<operations[Name]>;
/** The body of an operation, by its name in openapi.json. */
export type Body<Name extends keyof operations> = BodyOf<operations[Name]>;
/** The answer of an operation, by its name in openapi.json. */
export type Reply<Name extends keyof operations> = ReplyOf<operations[Name]>;
