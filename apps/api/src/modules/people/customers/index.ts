import './tables';

export { noteBusiness } from './business';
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
  getCustomer,
  mergedInto,
} from './records';
export {
  customerChangesSchema,
  customerDetailSchema,
  customerFilterSchema,
  customerSchema,
  type Customer,
} from './schemas';
export type { CustomerRow } from './tables';
export { tagOrders } from './tags';
