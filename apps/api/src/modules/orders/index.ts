import './money/tables';
import './store/personal-data';
import './tables';

export {
  amountExpected,
  amountReceivable,
  awaitsUpiReference,
  canBePaid,
  canPayBalance,
  isOpen,
  mayCancel,
  mayWait,
  receivableFromShopper,
  shopperMayAddress,
  staffMayAddress,
  takesClaims,
  type Actor,
} from './abilities';
export { canBeWithdrawn } from './lines/amendments';
export { amountDueOf, refundableOf, refundDueOf } from './money/balance';
export {
  customersOfAccount,
  findByNumber,
  listUnfinished,
  moveOrders,
  ordersOfCustomer,
  refileOrders,
} from './store/buyers';
export { cameFromSchema, sourceOf } from './schemas/came-from';
export { recostLines } from './lines/costs';
export { OrderChange } from './change';
export { counts, orderCounts } from './store/counting';
export { goodsCreditOf, ownCreditOf } from './lines/credits';
export { addressOf, goesAbroad, lacksAddress, placeOfSupplyOf } from './destination';
export { draftOrder, newLine, ORDER_NUMBERS, type DraftLine, type Resale } from './draft';
export { closeNetwork, dismissFlood, listFloods, noticeFlood, sweepFloods } from './store/floods';
export { readHistory } from './store/history';
export { hasPaidBefore, piecesOf, productsTakenBy, readNetwork, type Hold } from './store/holds';
export { readQuantity, requireLine, wordQuantity } from './lines/edits';
export {
  amendedNotice,
  labelNotice,
  newsOf,
  noticeFor,
  creditNotice,
  refundNotice,
  refundOwedNotice,
  wordRefundOwed,
  detailsOf,
  unmatchedReferenceNotice,
  type Notice,
} from './views/notices';
export { attentionOf } from './attention';
export {
  packersFilter,
  packersOrderSchema,
  PACKERS_STATUSES,
  permissionFor,
  requirePackersOrder,
  packersStaffOrderSchema,
} from './views/packers-view';
export { canTakeStep, isSettled } from './parcels/steps';
export {
  carriedOf,
  cashToCome,
  collectOf,
  doorCashToCome,
  excessCarriedOf,
  isOnDelivery,
  hasUnsureCash,
  mustPayFirst,
  payableOf,
  worthOf,
} from './parcels/cash';
export { ledgerFaults } from './money/audit';
export {
  CREDIT_GAINED,
  CREDIT_HOLDERS,
  creditHeldOf,
  lapsedAmountOf,
  lapsedCreditOf,
  postCredit,
  refundLimitOf,
  type Credit,
} from './money/credit';
export { awaitedFor, collectedFor, remittedFor, writtenOffFor } from './money/door-cash';
export { marginEarnedOf, paidBy, signedAmountOf } from './money/ledger';
export { claimsSince, findPayment, findRefund } from './money/lookups';
export {
  claimsOf,
  findClaim,
  isRemovable,
  leftOnline,
  nameOfClaim,
  paymentsThatAre,
  refundableOnlineOf,
} from './money/payments';
export type { Movement, Payment, Provider, Refund } from './money/tables';
export { wordPayment } from './money/wording';
export { labelFaultOf, labelOf } from './parcels/labels';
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
} from './parcels/contents';
export { askedNowOf, dueByCreditOf, onPayTerms, payTermsOf } from './money/pay-now';
export {
  orderUrl,
  shopUrlIn,
  presentOrder,
  presentQuantities,
  presentTotals,
} from './views/present';
export { holdCountedPieces, unsentNumbersWith } from './store/on-shelf';
export { noteSkuChanges, readCommitted, recordCount, type StockedProduct } from './store/committed';
export { firstProven } from './store/first-proven';
export {
  countOrders,
  countUnseen,
  listOrders,
  latestOrdersFor,
  listOrdersOf,
  markSeen,
  recountOrders,
  summariseOrders,
  walkOrders,
} from './store/queries';
export {
  lastCourier,
  ordersThatAre,
  parcelsNumbered,
  readOrders,
  type Waiting,
} from './store/queues';
export { addUpToday, OWES_ON_A_SALE } from './store/todays-money';
export { findOrder, getOrder, lockOrder, wasEverOrdered, type OrderKey } from './store/records';
export { changeKey, newOrderKey } from './store/request-keys';
export {
  chatOrderSchema,
  chatQuoteSchema,
  resaleQuoteSchema,
  resaleRequestSchema,
  creditUseSchema,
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
} from './schemas/requests';
export {
  amendmentRequestSchema,
  claimSchema,
  screenshotIdSchema,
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
  type Addressee,
  type RefundRequest,
  type ReturnAsk,
  type ReturnedLine,
  type StepRequest,
  type TakeBack,
} from './schemas/changes';
export { returnWindowOf } from './returns/return-window';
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
} from './schemas/answers';
export {
  orderSummarySchema,
  staffOrderSchema,
  type StaffOrder,
  type StaffStep,
} from './schemas/staff-answers';
export { SHEET_HEADER, sheetRow } from './views/sheet';
export { isCalledOff, wordStatus, type LabelFault, LABEL_FAULTS, ORDER_STATUSES } from './states';
export type { LineQuantity, OrderLineRow, OrderRecord, Parcel, ShippingBill } from './tables';
export { situationOf, describeSituation } from './views/situation';
export {
  describeOrder,
  formatAddress,
  formatPaise,
  slipWords,
  wordAmendment,
  wordLines,
} from './views/wording';
export {
  alreadyMerged,
  isSelfMade,
  isUnproven,
  mergedNumbersOf,
  isUnsent,
  owesOnDelivery,
  refusalToJoin,
  refusalToMerge,
} from './merging';
export { hasOtherUnsent, unsentOrdersOf } from './store/merges';
export {
  joinRequestSchema,
  mergeRequestSchema,
  type JoinRequest,
  type MergeRequest,
} from './schemas/merges';
export { isResale, recipientOf } from './destination';
export { marginKeptOf } from './lines/margin';
export { latestResales, MARGIN_DUE, marginsDue, orderForPayout, payoutsTo } from './store/resales';
export { requireResaleAddress } from './verbs/buyer';
