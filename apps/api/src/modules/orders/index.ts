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
export { readHistory, wasNoted } from './history';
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
export {
  countHolds,
  countOrders,
  countUnseen,
  listOrders,
  listOrdersOf,
  markSeen,
  recountOrders,
  revenueByDay,
  summariseOrders,
  walkOrders,
} from './queries';
export { findOrder, getOrder, lockOrder, wasEverOrdered, type OrderKey } from './records';
export { reprice } from './reprice';
export { changeKey, newOrderKey } from './request-keys';
export {
  chatOrderSchema,
  chatQuoteSchema,
  expectedTotalSchema,
  orderFilterSchema,
  orderRequestSchema,
  quoteRequestSchema,
  recipientSchema,
  returnedLineSchema,
  stepRequestSchema,
  tokenParams,
  trackingSchema,
  upiReferenceSchema,
  type ChatOrder,
  type OrderRequest,
  type QuoteRequest,
  type Recipient,
  type ReturnedLine,
  type StepRequest,
} from './request-schemas';
export {
  checkoutReplySchema,
  orderDetailSchema,
  orderSchema,
  orderSummarySchema,
  paymentLinkSchema,
  quoteSchema,
  staffOrderSchema,
  type CheckoutReply,
  type OrderDetail,
  type Quote,
  type StaffOrder,
  type StaffStep,
} from './schemas';
export { SHEET_HEADER, sheetRow } from './sheet';
export type { OrderLineRow, OrderRecord } from './tables';
