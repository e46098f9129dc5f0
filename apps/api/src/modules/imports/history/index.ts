export {
  asCustomers,
  CUSTOMER_HEADINGS,
  type CustomersFile,
  type PastCustomer,
} from './customers-file';
export { asOrders, ORDER_HEADINGS, type ListedOrder, type OrdersFile } from './orders-file';
export { pastOrderSchema, pastProfileSchema, type PastProfile } from './schemas';
export {
  deletePastOrders,
  findPastOrders,
  listPastOrders,
  pastOrderFacts,
  pastOrdersOf,
  readPastProfiles,
  refilePastOrders,
  savePastOrders,
  setPastProfile,
  type PastOrderRow,
} from './store';
