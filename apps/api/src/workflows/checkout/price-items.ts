import { msg } from '@pallu/messages';
import { toPaise, toRupees } from '@pallu/rules';
import { listAddOns } from '../../modules/catalogue/add-ons';
import type { ProductRecord } from '../../modules/catalogue/products';
import {
  discountAt,
  promotionPrice,
  quantityOffersAt,
  type PromotionRow,
} from '../../modules/catalogue/promotions';
import { gstRulesAt, type GstRule, type TaxClass } from '../../modules/catalogue/tax';
import { checkStock, select, type CartItem, type Selection } from '../../modules/checkout/cart';
import {
  placeOfSupplyFor,
  priceCart,
  supplyOf,
  type PricedCart,
  type Terms,
} from '../../modules/checkout/pricing';
import { presentTotals, type DraftLine, type Quote } from '../../modules/orders';
import type { PaymentMethod, Settings } from '../../modules/site/settings';
import { indexById, sum } from '../../platform/collections';
import { fromJson, toJson, type Json, type Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { presentOffers } from './present-offers';
import type { Sale, ShippingTerms } from './price-delivery';
import type { PricingRules } from './pricing-rules';
import { promotionsByProduct } from './promotion-discounts';

const NO_GST: GstRule = { rate: 0, threshold: null, rateAbove: null };

/** The product's line, then one for each of its add-ons: once a piece, or once a cut. */
function linesOf(
  { product, variant, quantity, addOns }: Selection,
  promotions: PromotionRow[],
  now: number,
  rules: Map<TaxClass, GstRule>,
): DraftLine[] {
  const { slug, code, image, unit } = product;
  const ruleFor = (taxClass: TaxClass): Json<GstRule> => toJson(rules.get(taxClass) ?? NO_GST);
  const line: DraftLine = {
    id: newId(),
    parentLineId: null,
    productId: product.id,
    variantId: variant.id,
    addOnId: null,
    name: product.name,
    variantTitle: variant.title,
    sku: variant.sku,
    slug,
    code,
    image,
    measurements: toJson({}),
    extraDays: 0,
    unit,
    quantity,
    unitPrice: promotionPrice(variant.price, discountAt(promotions, now)),
    offers: unit === 'piece' ? quantityOffersAt(promotions, now) : null,
    cost: variant.cost,
    hsn: product.hsn,
    gstRule: ruleFor(product.taxClass),
  };
  const extras = addOns.map(({ addOn, measurements }): DraftLine => ({
    ...line,
    id: newId(),
    parentLineId: line.id,
    variantId: null,
    addOnId: addOn.id,
    name: addOn.name,
    variantTitle: '',
    sku: '',
    image: '',
    measurements: toJson(measurements),
    extraDays: addOn.extraDays,
    unit: 'piece',
    quantity: unit === 'piece' ? quantity : 1,
    unitPrice: addOn.price,
    offers: null,
    cost: null,
    hsn: addOn.hsn,
    gstRule: ruleFor(addOn.taxClass),
  }));
  return [line, ...extras];
}

/** Checks a cart against these products, and gives its lines at this moment's prices and rates. */
export async function draftLines(
  db: Reader,
  now: number,
  items: CartItem[],
  products: ProductRecord[],
  { settings, promotions, taxRates }: PricingRules,
): Promise<DraftLine[]> {
  const byId = indexById(products);
  const addOns = items.some((item) => item.addOns?.length) ? await listAddOns(db) : [];
  const selections = items.map((item) => select(item, byId.get(item.id), addOns));
  checkStock(selections);
  const named = await promotionsByProduct(db, promotions, products, now);
  const rules =
    settings.tax.mode === 'gst' ? gstRulesAt(taxRates, now) : new Map<TaxClass, GstRule>();
  return selections.flatMap((selection) =>
    linesOf(selection, named.get(selection.product.id) ?? [], now, rules),
  );
}

function taxTerms({ tax: { mode, flatPercent }, legal }: Settings, sale: Sale): Terms['tax'] {
  if (mode === 'gst')
    return { mode, supply: supplyOf(legal.state, placeOfSupplyFor(legal.state, sale)) };
  return mode === 'flat' ? { mode, rate: toPaise(flatPercent) } : { mode };
}

/** Prices lines on the shop's terms, except for those given. */
export function priceLines(
  lines: DraftLine[],
  settings: Settings,
  sale: Sale,
  terms: ShippingTerms & Partial<Terms>,
): PricedCart<DraftLine> {
  const priced = priceCart(
    lines.map((line) => ({ ...line, gstRule: line.gstRule ? fromJson(line.gstRule) : NO_GST })),
    {
      discount: 0,
      codFee: 0,
      tax: taxTerms(settings, sale),
      ...terms,
    },
  );
  return {
    ...priced,
    lines: priced.lines.map((line) => ({ ...line, gstRule: toJson(line.gstRule) })),
  };
}

export function presentQuote(
  priced: PricedCart<DraftLine>,
  settings: Settings,
  coupon: string | null,
  paymentMethods: PaymentMethod[],
  delivery: Quote['delivery'],
): Quote {
  const withAddOns = (id: string): number =>
    sum(priced.lines, (line) => ([line.id, line.parentLineId].includes(id) ? line.amount : 0));
  return {
    ...presentTotals(priced),
    taxIncluded: settings.tax.mode !== 'flat',
    coupon,
    offers: presentOffers(priced.lines),
    lines: priced.lines
      .filter((line) => !line.parentLineId)
      .map(({ id, unitPrice }) => ({
        price: toRupees(unitPrice),
        amount: toRupees(withAddOns(id)),
      })),
    paymentMethods,
    payNowSaving: 0,
    codAdvance: 0,
    codRefusal: null,
    delivery,
  };
}

/** Nobody is charged an amount other than the one that was shown. */
export function requireTotal(
  expected: number | undefined,
  total: number,
  detail: Record<string, unknown>,
): void {
  if (expected !== undefined && toPaise(expected) !== total) {
    throw conflict(
      'total_changed',
      msg('The total has changed. Please check it and try again.'),
      detail,
    );
  }
}
