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
  linksOf,
  reconcileLinkJob,
  updateLink,
  type LinkRow,
} from './links';
export {
  addPayment,
  addRefund,
  findPayment,
  findRefund,
  isRemovable,
  leftOf,
  noteGatewayFee,
  paymentsOf,
  refundsOf,
  sendRefundJob,
  strikeOutPayment,
  updateRefund,
  type PaymentRow,
  type RefundRow,
} from './money';
export { upiRequest } from './upi';
