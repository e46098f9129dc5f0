export { BucketFailure, BucketOutage, readObject, type Bucket } from './bucket';
export { tarLength, unpackTar, writeTar, type TarEntry } from './tar';
export { Vault } from './vault';
