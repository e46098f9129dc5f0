import { priceCart, supplyOf, type Terms } from '../checkout/pricing';
import { addressOf } from './present';
import type { OrderRecord } from './tables';

function frozenTax(order: OrderRecord): Terms['tax'] {
  const mode = order.taxMode;
  if (mode === 'gst') return { mode, supply: supplyOf(order.sellerState, addressOf(order)?.state) };
  return mode === 'flat' ? { mode, rate: order.lines[0]?.taxRate ?? 0 } : { mode };
}

/** After a change of address or of the way to pay. Prices, discount and tax rates stay frozen. */
export function reprice(order: OrderRecord, codFee = order.codFee): void {
  const { lines, ...totals } = priceCart(
    order.lines.map((line) => ({
      ...line,
      gstRule: { rate: line.taxRate, threshold: null, rateAbove: null },
    })),
    {
      discount: order.discount,
      shippingFee: order.shipping,
      freeShippingAbove: null,
      codFee,
      tax: frozenTax(order),
    },
  );
  Object.assign(order, totals, { lines: lines.map(({ gstRule, ...line }) => line) });
}
