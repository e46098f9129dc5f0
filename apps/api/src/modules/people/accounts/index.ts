export { deleteAddress, listAddresses, saveAddress } from './addresses';
export type { IdentityProvider, SignInAttempt } from './identity-provider';
export { findOwner, prepareOwner, rescueAccount, setUpOwner } from './owner';
export { hashPassword, passwordMatches } from './passwords';
export {
  beginEmailVerification,
  beginPasswordReset,
  reclaimAccount,
  resetPassword,
  verifyEmail,
} from './recovery';
export {
  addressSchema,
  newAddressSchema,
  newPasswordSchema,
  passwordSchema,
  personNameSchema,
  registrationSchema,
  savedAddressSchema,
  userReplySchema,
  userSchema,
  type Address,
  type SavedAddress,
} from './schemas';
export {
  endSession,
  findSession,
  replacePassword,
  SESSION_LIFETIME,
  signEveryoneOut,
  startSession,
  sweepAccounts,
} from './sessions';
export {
  changeRole,
  checkCredentials,
  createUser,
  deleteUser,
  findUserByEmail,
  getUser,
  listStaff,
  presentUser,
  toLogin,
  updateUser,
} from './users';
