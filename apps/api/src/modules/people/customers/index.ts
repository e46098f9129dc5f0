export { customerFor, getCustomer } from './records';
export type { CustomerRow } from './tables';
