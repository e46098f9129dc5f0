export type { IdentityProvider } from './identity-provider';
export { findOwner, prepareOwner, rescueAccount } from './owner';
export { addressSchema, personNameSchema, type Address } from './schemas';
export { findSession, signEveryoneOut, sweepAccounts } from './sessions';
export { deleteUser, getUser } from './users';
