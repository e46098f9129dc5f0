export { createClient, type Client } from './client';
export type { Body, Query, Reply } from './contract';
export { PalluError, type ErrorCode } from './error';
export type * from './generated/models';
export {
  newIdempotencyKey,
  type CallOptions,
  type ClientOptions,
  type KeyedOptions,
  type UploadOptions,
} from './options';
export { paginate, type Page } from './pages';
