export {
  amountReceivable,
  awaitsUpiReference,
  canBePaid,
  shopperMayAddress,
  staffMayAddress,
} from './abilities';
export { OrderChange } from './change';
export { creditAll, creditInProportion, creditReturn, withdrawCredits } from './credits';
export { allowedSteps, fellThrough, ORDER_STATUSES, type Actor } from './delivery-transitions';
export { draftOrder, numberOrder, type DraftLine } from './draft';
export { dedupeKeyOf, isRepeat, readHistory, wasNoted } from './history';
export {
  describeOrder,
  formatAddress,
  formatPaise,
  nameOfLine,
  noticeFor,
  refundNotice,
  refundOwedNotice,
  unmatchedReferenceNotice,
  type Notice,
} from './notices';
export { refundDueOf } from './payment-transitions';
export { addressOf, orderUrl, presentOrder, presentTotals } from './present';
export { countHolds } from './queries';
export { findOrder, getOrder, lockOrder, wasEverOrdered, type OrderKey } from './records';
export { reprice } from './reprice';
export {
  tokenParams,
  type ChatSale,
  type OrderRequest,
  type QuoteRequest,
  type Recipient,
  type ReturnedLine,
  type StepRequest,
} from './request-schemas';
export type { CheckoutReply, OrderDetail, Quote, StaffOrder, StaffStep } from './schemas';
export type { OrderLineRow, OrderRecord } from './tables';
