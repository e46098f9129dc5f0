import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  addressOf,
  isResale,
  onPayTerms,
  payTermsOf,
  type OrderDetail,
  type OrderRecord,
} from '../../modules/orders';
import {
  advanceFor,
  codRefusalFor,
  paymentMethodsFor,
  type PaymentMethod,
  type Settings,
} from '../../modules/site/settings';

/** What checkout's quote says, for an order that is already placed and not yet paid. */
export function waysToPay(
  shop: Shop,
  order: OrderRecord,
  settings: Settings,
): { paymentMethods: PaymentMethod[]; terms: NonNullable<OrderDetail['terms']> } {
  const hasGateway = shop.gateway !== undefined;
  const { total } = onPayTerms(order, { codFee: 0 });
  const to = addressOf(order);
  // One that waits keeps the terms on which it was booked.
  const totalBy = (method: PaymentMethod): number =>
    (order.awaits && method === 'cod' ? order : onPayTerms(order, payTermsOf(order, method))).total;
  const [codTotal, prepaidTotal] = [totalBy('cod'), totalBy('upi')];
  return {
    // A reseller's buyer would be asked for the reseller's own price.
    paymentMethods: paymentMethodsFor(settings, hasGateway, total, to).filter(
      (method) => method !== 'cod' || !isResale(order),
    ),
    terms: {
      codTotal: toRupees(codTotal),
      prepaidTotal: toRupees(prepaidTotal),
      payNowSaving: toRupees(total - prepaidTotal),
      codAdvance: toRupees(
        (order.channel === 'chat' && order.advance) || advanceFor(settings, hasGateway, codTotal),
      ),
      codRefusal: codRefusalFor(settings, { total, to }) ?? null,
    },
  };
}
