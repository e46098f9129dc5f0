import { HOUR, toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { BOUTIQUE } from '../../orders';
import type { Good, Line } from '../bill';
import { insist, rupees } from '../money';
import { Purchase, type Shown } from '../purchase';
import { NothingToChoose, type Person, type Pick } from '../story';
import { ADDRESSES, COUPON, newNumber, type World } from '../world';
import { linkFor } from './credit';

const NAMES = ['Asha', 'Bina'];
export const WAYS = { cod: 'cash on delivery', upi: 'UPI', razorpay: 'online payment' };

export interface Item {
  good: Good;
  quantity: number;
  hasAddOn: boolean;
}

export function wordQuantity({ name, least }: Good, quantity: number): string {
  return least < 1 ? `${quantity} m of ${name}` : `${quantity} ${name}${quantity > 1 ? 's' : ''}`;
}

export const wordItem = ({ good, quantity, hasAddOn }: Item) =>
  `${wordQuantity(good, quantity)}${hasAddOn ? ' with fall and pico' : ''}`;

export function pickItem({ goods }: World, pick: Pick, among = goods): Item {
  const good = pick(among);
  const [count, wantsAddOn] = pick([
    [1, false],
    [2, false],
    [1, true],
    [2, true],
  ] as const);
  const quantity = good.least < 1 ? count * 1.5 : count;
  return { good, quantity, hasAddOn: wantsAddOn && good === goods[0] };
}

export const cartItemOf = ({ addOn }: World, { good, quantity, hasAddOn }: Item) => ({
  id: good.id,
  quantity,
  addOns: hasAddOn ? [{ id: addOn.id }] : [],
});

/** Writes an item on her bill, under the id that the shop has just given it. */
export function addToBill(world: World, { bill, order }: Purchase, item: Item): Line {
  const shown = order.products.find(
    ({ lineId, productId }: Shown) =>
      productId === item.good.id && !bill.lines.some(({ id }) => id === lineId),
  );
  const piece = bill.add(shown.lineId, item.good, item.quantity);
  const { offer } = world;
  if (offer?.goods.includes(item.good) && item.good.least === 1 && !offer.hasEnded && !order.resale)
    piece.offer = offer;
  if (item.hasAddOn) bill.add(shown.addOns[0].lineId, world.addOn, item.quantity, piece);
  return piece;
}

/** The details that she gave for an earlier order. */
const detailsOf = ({ order: { email, phone, address, gstin } }: Purchase) => ({
  userEmail: email,
  userPhone: phone,
  address: Object.values(ADDRESSES).find(({ city }) => city === address.city) ?? address,
  ...(gstin && BOUTIQUE),
});

export function pickBasket(world: World, pick: Pick, earlier?: Purchase) {
  const name =
    earlier?.name ?? NAMES.find((each) => world.purchases.every((one) => one.name !== each));
  if (!name) throw new NothingToChoose();
  const items: Item[] = [];
  for (let count = pick([1, 2, 2, 3]); count > 0; count--) {
    const others = world.goods.filter((good) => items.every((item) => item.good !== good));
    items.push(pickItem(world, pick, others));
  }
  const [city, business] = pick([
    ...Array(4).fill(['Hyderabad']),
    ['Mysuru'],
    ['Mysuru', BOUTIQUE],
    ['New Jersey'],
  ]);
  const address = ADDRESSES[city as keyof typeof ADDRESSES];
  const serial = newNumber();
  return {
    name,
    items,
    words: earlier
      ? `${name}, once more,`
      : `${name}${business ? ', who has a boutique' : ''} in ${city}`,
    goods: items.map(wordItem).join(' and '),
    request: {
      userName: name,
      ...(earlier
        ? detailsOf(earlier)
        : {
            userEmail: `${serial}@example.com`,
            userPhone: 'country' in address ? '+17325550123' : `98${serial.slice(-8)}`,
            address,
            ...business,
          }),
      cartItems: items.map((item) => cartItemOf(world, item)),
    },
  };
}

export async function begin(world: World, basket: ReturnType<typeof pickBasket>, { _id }: Shown) {
  const order = await ok(world.shop.owner.get(`/api/orders/${_id}`));
  const purchase = new Purchase(basket.name, order, world.rules);
  if (order.resale) purchase.bill.percentOff = world.reseller?.percentOff ?? 0;
  world.add(purchase);
  for (const item of basket.items) addToBill(world, purchase, item);
  purchase.bill.countForOffer(false);
  world.tell(`  Her order comes to ${rupees(purchase.shownPrice)}.`);
  return purchase;
}

export async function checkOut(world: World, pick: Pick, earlier?: Purchase) {
  const basket = pickBasket(world, pick, earlier);
  const { request } = basket;
  const { paymentMethods } = await ok(world.shop.guest.post('/api/checkout/quote', request));
  const way = pick(
    (['cod', 'cod', 'cod', 'upi', 'razorpay'] as const).filter((each) =>
      paymentMethods.includes(each),
    ),
  );
  const coupon = pick(['', '', COUPON.code]);
  world.tell(
    `${basket.words} orders ${basket.goods} by ${WAYS[way]}${coupon && ', with a coupon for 13%'}.`,
  );
  const credit = way === 'cod' ? 0 : (earlier?.wallet.credit ?? 0);
  if (credit > 0) world.tell(`  She uses her store credit of ${rupees(credit)}.`);
  const { body, refusal } = await world.shopper('/api/checkout/orders', {
    ...(credit > 0 && { credit: { amount: credit / 100, token: await linkFor(world, earlier) } }),
    ...request,
    paymentMethod: way,
    coupon,
  });
  insist(!refusal, 'Checkout offered that.');
  const purchase = await begin(world, basket, body.order);
  const { bill, terms } = purchase;
  if (coupon) bill.takeOff((bill.goods * COUPON.value) / 100);
  bill.shipping = world.shippingTo(request.address, bill.goods);
  bill.payOn(way === 'cod' ? terms.cod : terms.prepaid);
  purchase.mayPayAtDoor = way === 'cod';
  purchase.recorded = Math.min(credit, purchase.shownPrice);
  purchase.takeCredit(purchase.recorded);
  if (body.paymentLink) purchase.link = { id: body.paymentLink.id, amount: purchase.unasked };
}

export async function buyInChat(world: World, pick: Pick, earlier?: Purchase) {
  const basket = pickBasket(world, pick, earlier);
  const { request } = basket;
  const holdUntil = new Date(world.shop.clock.now() + HOUR).toISOString();
  const advance = { holdUntil, advance: 300 };
  const atHome = 'country' in request.address ? [] : [true];
  const [words, deal] = pick<[string, Shown]>([
    ...atHome.map(() => ['for cash on delivery', { paidBy: 'cod' }]),
    ...atHome.map(() => ['for COD after an advance of ₹300', { ...advance, paidBy: 'cod' }]),
    ['to be held for an advance of ₹300', advance],
    ['to be held for an hour', { holdUntil }],
    ['and has paid by UPI', { paidBy: 'upi', reference: newNumber() }],
    ['and has paid in cash', { paidBy: 'cash' }],
  ]);
  const discount = pick([0, 100]);
  world.tell(
    `${basket.words} asks in a chat for ${basket.goods}${discount ? ' at ₹100 off' : ''}, ${words}.`,
  );
  const { body, refusal } = await world.seller('POST', '/api/orders', {
    ...request,
    ...deal,
    discount,
  });
  insist(!refusal, 'No rule stops a sale that the seller records herself.');
  const purchase = await begin(world, basket, body);
  const { bill, terms } = purchase;
  bill.takeOff(toPaise(discount));
  bill.shipping = world.shippingTo(request.address, bill.goods);
  purchase.mayPayAtDoor = deal.paidBy === 'cod';
  if (purchase.mayPayAtDoor) bill.payOn(terms.cod);
  if (deal.advance) insist(body.payNow === deal.advance, 'Her page does not ask for the advance.');
  if (deal.paidBy !== 'upi' && deal.paidBy !== 'cash') return;
  purchase.spent = purchase.recorded = purchase.shownPrice;
  world.purse[deal.paidBy === 'upi' ? 'bank' : 'till'] += purchase.spent;
}

export const buying: Person = {
  deeds: { 'check out': [3, checkOut], 'buy in chat': [1, buyInChat] },
};
