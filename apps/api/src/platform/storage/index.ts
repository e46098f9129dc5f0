export { BucketFailure, BucketOutage, readObject, type Bucket } from './bucket';
export { Vault } from './vault';
