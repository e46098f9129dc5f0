import './tables';

export { deleteAddress, listAddresses, moveAddresses, placeOf, saveAddress } from './addresses';
export { checkCredentials, confirmPassword } from './credentials';
export { deleteDevice, listDevices, listDevicesOf, saveDevice } from './devices';
export {
  beginEmailVerification,
  reclaimAccount,
  verifyEmail,
  type EmailProof,
  type MailEvent,
} from './email-proof';
export { accountOfIdentity } from './identities';
export type { IdentityProvider, SignInAttempt } from './identity-provider';
export { findOwner, prepareOwner, rescueAccount, setUpOwner } from './owner';
export {
  arePasskeysRequired,
  countRecoveryCodes,
  deletePasskeys,
  drawRecoveryCodes,
  listPasskeyHolders,
  listPasskeys,
  notePasskeyUse,
  passkeyNeededBy,
  savePasskey,
  setPasskeysRequired,
  spendRecoveryCode,
} from './passkeys';
export { hashPassword, passwordMatches } from './passwords';
export {
  answerChallenge,
  closeChallenge,
  drawCode,
  findUserByProvenPhone,
  giveProvenPhone,
  isPhoneOnAnAccount,
  openChallenge,
} from './phone-proof';
export { beginPasswordReset, RESET_LINK_LIFETIME, resetPassword } from './recovery';
export {
  newAddressSchema,
  newPasswordSchema,
  passwordSchema,
  registrationSchema,
  savedAddressSchema,
  userReplySchema,
  userSchema,
  type SavedAddress,
} from './schemas';
export {
  endOtherSessions,
  endSession,
  replacePassword,
  requireFreshSignIn,
  SESSION_LIFETIME,
  signEveryoneOut,
  startSession,
  sweepAccounts,
} from './sessions';
export { rememberSource, SOURCE_LIFETIME, type Source } from './sources';
export type { DeviceRow, UserRow } from './tables';
export {
  addEmail,
  changeProfile,
  changeRole,
  createUser,
  refuseIfLastSuperadmin,
  emailTaken,
  findUserByEmail,
  getUser,
  listStaff,
  presentUser,
} from './users';
export {
  askForNewPasskey,
  askForPasskey,
  CHALLENGE_LIFETIME,
  passkeyHostOf,
  passkeyRefused,
  readNewPasskey,
  readPasskey,
} from './webauthn';
export { apiKeySchema, createKey, credentialsIn, listKeys, revokeKey } from './keys';
