import type { Unit } from '@pallu/rules';
import { percentOf, prorate, scale } from '../../../platform/arithmetic';
import type { GstRule } from '../../catalogue/tax';
import { gstRateFor, gstWithin, type Supply } from './gst';
import { offerDiscounts, type OfferLine } from './quantity-offers';

/** Money is in paise throughout; a quantity is pieces or centimetres. */
export interface LineToPrice extends OfferLine {
  unit: Unit;
  gstRule: GstRule;
}

export interface Terms {
  /** On top of what the lines' offers take off. */
  discount: number;
  shippingFee: number;
  freeShippingAbove: number | null;
  codFee: number;
  tax: { mode: 'none' } | { mode: 'flat'; rate: number } | { mode: 'gst'; supply: Supply };
}

export interface LineFigures {
  amount: number;
  discount: number;
  /** What an offer by quantity has put into `discount`. */
  offerDiscount: number;
  /** Its share of shipping and the cash-on-delivery fee, which take the rate of the goods. */
  charges: number;
  taxRate: number;
  tax: number;
  /** What the shopper pays for this line. The lines' totals add up to the order's. */
  total: number;
}

export interface Totals {
  subtotal: number;
  discount: number;
  shipping: number;
  codFee: number;
  tax: number;
  total: number;
}

export interface PricedCart<Line> extends Totals {
  lines: (Line & LineFigures)[];
}

export function amountOf({ unit, unitPrice, quantity }: Omit<LineToPrice, 'gstRule'>): number {
  return scale(unitPrice, quantity, unit === 'metre' ? 100 : 1);
}

function add(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For goods that cost this much after discounts. */
export function shippingOn(
  goods: number,
  { shippingFee, freeShippingAbove }: Pick<Terms, 'shippingFee' | 'freeShippingAbove'>,
): number {
  return freeShippingAbove !== null && goods > freeShippingAbove ? 0 : shippingFee;
}

/** The one calculation behind cart, checkout, payment and invoice. */
export function priceCart<Line extends LineToPrice>(lines: Line[], terms: Terms): PricedCart<Line> {
  const { tax, codFee } = terms;
  const amounts = lines.map(amountOf);
  const subtotal = add(amounts);
  const offered = offerDiscounts(lines);
  const asked = amounts.map((amount, index) => amount - (offered[index] ?? 0));
  const discounts = prorate(Math.min(terms.discount, add(asked)), asked);
  const nets = asked.map((amount, index) => amount - (discounts[index] ?? 0));
  const goods = add(nets);
  const discount = subtotal - goods;

  const shipping = lines.length === 0 ? 0 : shippingOn(goods, terms);
  const chargeShares = prorate(shipping + codFee, nets);
  const addedTaxes = prorate(tax.mode === 'flat' ? percentOf(goods, tax.rate) : 0, nets);

  const priced = lines.map((line, index): Line & LineFigures => {
    const [amount = 0, net = 0, charges = 0, added = 0] = [
      amounts,
      nets,
      chargeShares,
      addedTaxes,
    ].map((figures) => figures[index]);
    const figures = {
      ...line,
      amount,
      discount: amount - net,
      offerDiscount: offered[index] ?? 0,
      charges,
      total: net + charges + added,
    };
    if (tax.mode !== 'gst')
      return { ...figures, taxRate: tax.mode === 'flat' ? tax.rate : 0, tax: added };
    const taxRate = gstRateFor(
      line.gstRule,
      net,
      line.unit === 'piece' ? line.quantity : 1,
      tax.supply,
    );
    return { ...figures, taxRate, tax: gstWithin(figures.total, taxRate, tax.supply) };
  });

  return {
    lines: priced,
    subtotal,
    discount,
    shipping,
    codFee,
    tax: add(priced.map((line) => line.tax)),
    total: add(priced.map((line) => line.total)),
  };
}
