export { BucketFailure, readObject, type Bucket } from './bucket';
export { Vault } from './vault';
