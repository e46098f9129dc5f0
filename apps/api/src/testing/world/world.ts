import { isDeepStrictEqual } from 'node:util';
import { toPaise } from '@pallu/rules';
import { ok, type Answer, type Caller } from '../caller';
import { GST_SELLER, IN_KARNATAKA, IN_NEW_JERSEY, IN_TELANGANA } from '../orders';
import type { TestShop } from '../shop';
import type { Good, Offer } from './bill';
import { insist } from './money';
import type { Purchase, Shown } from './purchase';

export const OPENING_STOCK = 50;
export const COUPON = { code: 'SOME', kind: 'percent', value: 13 };
const FALL_AND_PICO = 150;

const GOODS = [
  { name: 'saree', price: 2850 },
  { name: 'kurta', price: 2999.01, taxClass: 'garment' },
  { name: 'dupatta', price: 450 },
  { name: 'cloth', price: 349.33, unit: 'metre', minLength: 0.5, lengthStep: 0.5 },
];

export const ADDRESSES = {
  Hyderabad: IN_TELANGANA,
  Warangal: { ...IN_TELANGANA, city: 'Warangal', pincode: '506002' },
  Mysuru: IN_KARNATAKA,
  'New Jersey': IN_NEW_JERSEY,
};

/** The settings that bear on money, as every story finds them. Amounts are in rupees. */
const PLAIN_RULES = {
  cod: true,
  codFee: 0,
  advance: 0,
  payNowPercent: 0,
  tax: 'none',
  flatPercent: 5,
  lut: false,
  shipping: 0,
  freeAbove: null as number | null,
};
export type Rules = typeof PLAIN_RULES;

const FAR_FEES: Record<string, number> = { Karnataka: 140, NJ: 1500.5 };

let serial = 100_000_000_000;

/** Twelve digits that nothing else has: a bank's reference, or a tracking number. */
export const newNumber = () => String(++serial);

const isRefusal = ({ status, body }: Answer) => status >= 400 || body.failed?.length > 0;

/** One story's people, goods and money, around a real shop. */
export class World {
  readonly shop: TestShop;
  readonly told: string[] = [];
  readonly purchases: Purchase[] = [];
  /** What has really reached the seller, less what she has sent back. */
  readonly purse = { bank: 0, till: 0, gateway: 0, goodwill: 0 };
  /** Each customer's store credit, by her id. */
  readonly wallets = new Map<string, { credit: number }>();
  goods: Good[] = [];
  addOn!: Good;
  rules = PLAIN_RULES;
  /** The story's one reseller, and what she has been paid. */
  reseller?: { id: string; token: string; percentOff: number; paid: number };
  /** The story's one offer by quantity. */
  offer?: Offer & { id: string; hasEnded?: boolean };
  /** Sends the last request again, as a phone does that has lost the answer. */
  resend?: () => Promise<Answer>;

  constructor(shop: TestShop) {
    this.shop = shop;
  }

  /** With goods of its own, so that a story plays the same whatever came before it. */
  async open(): Promise<void> {
    await this.setRules({});
    for (const fields of GOODS) {
      const { _id } = await this.shop.addProduct({ ...fields, hsn: '5007', stock: OPENING_STOCK });
      const { name, price, minLength = 1 } = fields;
      this.goods.push({ id: _id, name, price: toPaise(price), least: minLength });
    }
    const addOn = { name: 'fall and pico', price: FALL_AND_PICO, hsn: '5007' };
    const { _id } = await ok(
      this.shop.owner.post('/api/add-ons', { ...addOn, productIds: [this.goods[0].id] }),
    );
    this.addOn = { id: _id, name: addOn.name, price: toPaise(addOn.price), least: 1 };
  }

  async setRules(changes: Partial<Rules>): Promise<void> {
    const rules = (this.rules = { ...this.rules, ...changes });
    const { cod, codFee, advance, payNowPercent, tax, flatPercent, freeAbove } = rules;
    const zones = [
      { name: 'Karnataka', states: ['Karnataka'], fee: FAR_FEES.Karnataka },
      { name: 'America', countries: ['US'], fee: FAR_FEES.NJ },
    ];
    await ok(
      this.shop.owner.patch('/api/settings', {
        legal: { ...GST_SELLER.legal, lut: rules.lut ? 'AD360426000001X' : '' },
        tax: { mode: tax, flatPercent },
        shipping: { fee: rules.shipping, freeAbove, zones },
        payments: { cod, codFee, upi: true, upiAddress: 'test-shop@examplebank', upiHoldHours: 1 },
        cod: { advance, payNowPercent },
        returns: { windowDays: 7 },
      }),
    );
  }

  /** By the shop's published prices of today. */
  shippingTo({ state }: { state: string }, goods: number): number {
    const { shipping, freeAbove } = this.rules;
    const isFree = freeAbove !== null && goods > toPaise(freeAbove);
    return toPaise(FAR_FEES[state] ?? (isFree ? 0 : shipping));
  }

  add(purchase: Purchase): void {
    const { customerId } = purchase.order;
    purchase.wallet = this.wallets.get(customerId) ?? purchase.wallet;
    this.wallets.set(customerId, purchase.wallet);
    this.purchases.push(purchase);
  }

  tell(sentence: string): void {
    this.told.push(sentence);
  }

  /** Reads the orders again, unless an answer has just shown the one that it changed. Says whether any has changed. */
  async look(answer?: Shown): Promise<boolean> {
    const named = this.purchases.find(({ order }) => answer?.parcels && order._id === answer._id);
    let hasChanged = false;
    for (const purchase of named ? [named] : this.purchases) {
      const order = named ? answer : await ok(this.shop.owner.get(purchase.path));
      // These tell of her other orders and her credit, and only a read has `tags`.
      const aside = { tags: [], hasOtherUnsent: false, credit: 0 };
      hasChanged ||= !isDeepStrictEqual({ ...order, ...aside }, { ...purchase.order, ...aside });
      purchase.see(order);
    }
    return hasChanged;
  }

  /** A request that the shop may refuse, if it then changes nothing. */
  async ask(caller: Caller, send: (caller: Caller) => Promise<Answer>): Promise<Reply> {
    const withKey = caller.with({ 'idempotency-key': `world-request-${newNumber()}` });
    const answer = await send(withKey);
    const { status, body } = answer;
    insist(status < 500, `The shop fails with ${status}: ${body.message}`);
    const hasChanged = await this.look(body);
    const refusal = isRefusal(answer) ? (body.failed?.[0] ?? body).message : undefined;
    this.resend = refusal ? undefined : () => send(withKey);
    if (refusal) this.tell(`  The shop answers: "${refusal}"`);
    insist(!refusal || !hasChanged, 'The shop refused that, and yet the order has changed.');
    return { ...answer, refusal, hasChanged };
  }

  seller(method: string, path: string, body?: object): Promise<Reply> {
    return this.ask(this.shop.owner, (caller) => caller.send(method, path, body));
  }

  shopper(path: string, body?: object): Promise<Reply> {
    return this.ask(this.shop.guest, (caller) => caller.post(path, body));
  }

  /** The order's rows in one of Today's queues. */
  async queue(name: string, { order }: Purchase): Promise<Shown[]> {
    const { queues } = await ok(this.shop.owner.get('/api/today'));
    return queues[name].rows.filter(({ id }: Shown) => id === order._id);
  }
}

export type Reply = Answer & { refusal?: string; hasChanged: boolean };

/** For what the shop has offered, or has really happened: it must not be refused. */
export async function must(asking: Promise<Reply>): Promise<Shown> {
  const { refusal, body } = await asking;
  insist(!refusal, 'The shop should have taken that.');
  return body;
}
