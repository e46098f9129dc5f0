import './tables';

export { businessOf, forgetBusiness, learnBusiness } from './business';
export { creditMovementsOf, creditOf, isUndoable, squareCredit } from './credit';
export { creditTokenFor, provenCredit, revokeCreditLinks, type CreditProof } from './credit-proof';
export { showCustomer } from './detail';
export { deleteUnusedCustomers, Directory } from './directory';
export { changeCustomer } from './edits';
export { absorbCustomer, separateCustomer } from './merges';
export { readTrackRecord } from './figures';
export {
  listContacts,
  listCustomers,
  matchingIds,
  walkCustomers,
  whoIsAt,
  addressesOf,
  type CustomerContact,
} from './list';
export {
  contactOf,
  customerFor,
  customerIdOf,
  customerKeyOf,
  emailsOfOthers,
  findCustomer,
  getCustomer,
  mergedInto,
} from './records';
export {
  creditChangeSchema,
  customerChangesSchema,
  customerDetailSchema,
  customerFilterSchema,
  customerSchema,
  type CreditChange,
  type Customer,
} from './schemas';
export {
  linkTokenOf,
  makeLink,
  requireReseller,
  resellerByLink,
  revokeLink,
} from './reseller-links';
export type { CustomerRow } from './tables';
export { tagOrders } from './tags';
