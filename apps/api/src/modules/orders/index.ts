export {
  amountExpected,
  amountReceivable,
  awaitsUpiReference,
  canBePaid,
  canPayBalance,
  isOpen,
  mayCancel,
  receivableFromShopper,
  shopperMayAddress,
  staffMayAddress,
  takesClaims,
  type Actor,
} from './abilities';
export { canBeWithdrawn } from './amendments';
export { amountDueOf, refundableOf, refundDueOf } from './balance';
export { eraseNotes, findByNumber, listUnfinished, ordersOfCustomer, refileOrders } from './buyers';
export { sourceOf } from './came-from';
export { recostLines } from './costs';
export { OrderChange } from './change';
export { counts, orderCounts } from './counting';
export { goodsCreditOf, ownCreditOf } from './credits';
export { addressOf, goesAbroad, lacksAddress, placeOfSupplyOf } from './destination';
export { draftOrder, newLine, type DraftLine } from './draft';
export { closeNetwork, dismissFlood, listFloods, noticeFlood, sweepFloods } from './floods';
export { readHistory } from './history';
export { hasPaidBefore, piecesOf, readNetwork } from './holds';
export { readQuantity, requireLine, wordQuantity } from './line-edits';
export {
  amendedNotice,
  newsOf,
  noticeFor,
  refundNotice,
  refundOwedNotice,
  unmatchedReferenceNotice,
  type Notice,
} from './notices';
export { attentionOf } from './attention';
export {
  orderForPacker,
  PACKERS_STATUSES,
  permissionFor,
  requirePackersOrder,
  staffOrderForPacker,
} from './packers-view';
export { canTakeStep, isSettled } from './parcel-steps';
export {
  carriedOf,
  collectOf,
  excessCarriedOf,
  isOnDelivery,
  mustPayFirst,
  payableOf,
  worthOf,
} from './cash';
export { ledgerFaults } from './money/audit';
export { awaitedFor, collectedFor, remittedFor, writtenOffFor } from './money/door-cash';
export { claimsSince, findPayment, findRefund } from './money/lookups';
export {
  claimsOf,
  isRemovable,
  leftOnline,
  paymentsThatAre,
  refundableOnlineOf,
} from './money/payments';
export type { Provider, Refund } from './money/tables';
export { PAID_BY } from './money/wording';
export { labelFaultOf, labelOf } from './printed-labels';
export type { Receipt, RefundPart } from './verbs/money';
export { requireSendable } from './verbs/parcels';
export {
  expectedOf,
  goodsOf,
  parcelsGone,
  parcelsThatAre,
  readyToPack,
  returnableOf,
  stitchingOf,
  unpackedOf,
} from './parcels';
export { askedNowOf, onPayTerms, payTermsOf } from './pay-now';
export { orderUrl, presentOrder, presentQuantities, presentTotals } from './present';
export {
  countOrders,
  countUnseen,
  listOrders,
  latestOrdersFor,
  listOrdersOf,
  markSeen,
  recountOrders,
  revenueByDay,
  summariseOrders,
  walkOrders,
} from './queries';
export { lastCourier, ordersThatAre, parcelsNumbered, readOrders, type Waiting } from './queues';
export { findOrder, getOrder, lockOrder, wasEverOrdered, type OrderKey } from './records';
export { changeKey, newOrderKey } from './request-keys';
export {
  chatOrderSchema,
  chatQuoteSchema,
  expectedTotalSchema,
  orderFilterSchema,
  orderRequestSchema,
  paymentLinkRequestSchema,
  quoteRequestSchema,
  tokenParams,
  upiReferenceSchema,
  type ChatOrder,
  type ChatQuote,
  type OrderRequest,
  type QuoteRequest,
} from './request-schemas';
export {
  amendmentRequestSchema,
  claimSchema,
  correctionSchema,
  oldLabelSchema,
  parcelCashSchema,
  paymentRequestSchema,
  recipientSchema,
  refundRequestSchema,
  returnAskSchema,
  stepRequestSchema,
  takeBackSchema,
  type AmendmentRequest,
  type Claim,
  type Correction,
  type ParcelCash,
  type PaymentRequest,
  type Recipient,
  type RefundRequest,
  type ReturnAsk,
  type ReturnedLine,
  type StepRequest,
  type TakeBack,
} from './change-schemas';
export { returnWindowOf } from './return-window';
export {
  checkoutReplySchema,
  orderDetailSchema,
  orderSchema,
  paymentLinkSchema,
  quoteSchema,
  type CheckoutReply,
  type Order,
  type OrderDetail,
  type Quote,
} from './schemas';
export {
  orderSummarySchema,
  staffOrderSchema,
  type StaffOrder,
  type StaffStep,
} from './staff-schemas';
export { SHEET_HEADER, sheetRow } from './sheet';
export { isCalledOff, LABEL_FAULTS, ORDER_STATUSES } from './states';
export type { LineQuantity, OrderLineRow, OrderRecord, ShippingBill } from './tables';
export { situationOf, standingOf } from './standing';
export {
  describeOrder,
  formatAddress,
  formatPaise,
  slipWords,
  wordAmendment,
  wordLines,
} from './wording';
