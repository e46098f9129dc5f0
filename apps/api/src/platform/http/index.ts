export {
  refuseIfPasskeyNeeded,
  requirePermission,
  senderOf,
  signedIn,
  type Sender,
} from './access';
export { clearCookie, setCookie } from './cookies';
export { describeApi, type ApiDescription, type Guide } from './description';
export { sendCsv, sendDownload } from './files';
export { readForm, requireFile, type UploadedFile } from './forms';
export { internal, operation } from './operation';
export { pagingOf, pagingOrAll, sendPage, slicePage } from './paging';
export { RateLimiter, type RateLimit } from './rate-limits';
export * from './schemas';
export { withRawBody } from './raw-body';
export { createServer, type Api } from './server';
export { parseInput } from './validation';
export {
  callerOf,
  identify,
  KEY_PREFIX,
  keyIn,
  readCookie,
  type Credentials,
  type Origins,
  type Visitor,
} from './visitor';
export { jsonArrayOf, streamOf } from './streams';
export { languageOf } from './language';
