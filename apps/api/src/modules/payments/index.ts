export { isStranger, settlerOf, type Settler } from './former-accounts';
export {
  GatewayRefusal,
  MIN_GATEWAY_AMOUNT,
  type Gateway,
  type GatewayEvent,
  type GatewayLink,
  type GatewayPayment,
  type GatewayRefund,
} from './gateway';
export {
  addLink,
  dropLinks,
  findLink,
  hasLiveLinks,
  linksOf,
  markUnknown,
  reconcileLinkJob,
  updateLink,
  type LinkRow,
} from './links';
export {
  findPaymentShownBy,
  prepareScreenshot,
  readScreenshot,
  saveScreenshot,
  sweepScreenshots,
  type Screenshot,
} from './screenshots';
export { checkStatement, statementReportSchema } from './statement-check';
export { closeStrayPayment, listStrayPayments, noteStrayPayment } from './strays';
export { upiRequest } from './upi';
