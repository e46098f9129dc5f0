export type { IdentityProvider } from './identity-provider';
export { findOwner, prepareOwner } from './owner';
export { addressSchema, personNameSchema, type Address } from './schemas';
export { findSession, sweepAccounts } from './sessions';
export { deleteUser, getUser } from './users';
