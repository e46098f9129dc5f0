import { toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { insist, insistOn, rupees, sum } from '../money';
import { heardOwed, type Purchase } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';
import { begin, pickBasket } from './buying';
import { courier } from './courier';
import { packer } from './packer';

/** The seller knows her from an order that she once cancelled. */
async function enrol(world: World, percentOff: number) {
  const { owner } = world.shop;
  const { _id, customerId: id } = await ok(
    owner.post('/api/orders', {
      ...{ userName: 'Meena', userPhone: `97${newNumber().slice(-8)}` },
      cartItems: [{ id: world.goods[0].id, quantity: 1 }],
      holdUntil: new Date(world.shop.clock.now() + 3_600_000).toISOString(),
    }),
  );
  await ok(owner.post(`/api/orders/${_id}/steps`, { step: 'cancel' }));
  await ok(owner.patch(`/api/customers/${id}`, { reseller: { name: 'Meena Silks', percentOff } }));
  const { url } = await ok(owner.post(`/api/customers/${id}/reseller/link`));
  return { id, token: new URL(url).searchParams.get('token') ?? '', percentOff, paid: 0 };
}

function shareMargin({ bill }: Purchase, margin: number) {
  const worth = sum(bill.pieces, ({ price, quantity }) => price * quantity);
  for (const line of bill.pieces) line.margin = (margin * line.price * line.quantity) / worth;
}

async function order(world: World, pick: Pick) {
  const basket = pickBasket(world, pick);
  const { userName, userPhone, address, cartItems } = basket.request;
  pick('country' in address ? [] : [true]);
  const [margin, isByLink] = [pick([500_00, 333_33, 4000_00, null]), pick([false, true])];
  const { id: resellerId, token } = (world.reseller ??= await enrol(world, pick([10, 12.5])));
  const sale = { userName, userPhone, address, cartItems };
  const { total } = await ok(
    world.shop.owner.post('/api/orders/quote', { address, cartItems, resellerId, paidBy: 'cod' }),
  );
  const collectAmount = margin === null ? 0 : (toPaise(total) + margin) / 100;
  world.tell(
    `A reseller orders ${basket.goods} for ${basket.name}, to collect ${rupees(toPaise(collectAmount))}.`,
  );
  const { body, refusal } = await (isByLink
    ? world.shopper(`/api/resellers/by-token/${token}/orders`, { ...sale, collectAmount })
    : world.seller('POST', '/api/orders', { ...sale, collectAmount, resellerId }));
  if (refusal) return insist(isByLink && !world.rules.cod, 'No rule stops that.');
  const purchase = await begin(world, basket, body);
  const { bill, terms } = purchase;
  bill.shipping = world.shippingTo(address, bill.goods);
  if (margin === null) return;
  bill.payOn(terms.cod);
  purchase.mayPayAtDoor = true;
  shareMargin(purchase, margin);
  insistOn('her buyer pays', body.resale.collectAmount, toPaise(collectAmount));
}

const resales = ({ purchases }: World) => purchases.filter((each) => each.order.resale);

async function askAnotherAmount(world: World, pick: Pick) {
  const purchase = pick(
    resales(world).filter((each) => !each.isOff && !each.hasLeft && each.order.restOnDelivery),
  );
  const margin = pick([250_00, 0]);
  const collectAmount = (Math.max(0, purchase.unasked) + margin) / 100;
  world.tell(`The reseller makes her margin on ${purchase.name}'s order ${rupees(margin)}.`);
  await must(world.seller('PATCH', purchase.path, { collectAmount }));
  shareMargin(purchase, margin);
  purchase.mayPayAtDoor = true;
}

/** The courier's cash pays for the goods first. */
function dueIn(world: World): number {
  const earned = sum(resales(world), (purchase) => {
    const unpaid = sum(purchase.markedAs('delivered'), (each) => heardOwed(each) + each.writtenOff);
    return Math.max(0, purchase.marginCollected - unpaid);
  });
  return earned - (world.reseller?.paid ?? 0);
}

async function settleMargin(world: World, pick: Pick) {
  const { reseller } = world;
  if (!reseller || dueIn(world) === 0) return;
  const amount = Math.trunc(dueIn(world) * pick([1, 0.5])) || dueIn(world);
  const method = pick(['upi', 'cash']);
  world.tell(`The seller pays the reseller ${rupees(amount)} of margin.`);
  const path = `/api/customers/${reseller.id}/reseller/payouts`;
  await must(world.seller('POST', path, { amount: amount / 100, method }));
  reseller.paid += amount;
  world.purse[method === 'upi' ? 'bank' : 'till'] -= amount;
}

/** Left to chance, her parcel is seldom sent, delivered and remitted before a story ends. */
async function pressForMargin(world: World, pick: Pick) {
  const isWaiting = resales(world).some((each) => each.shownMargin > each.marginCollected);
  if (isWaiting && pick([false, false, false, false, true]))
    for (const person of [packer, courier]) await person.settle(world);
  await settleMargin(world, pick);
}

function checkMargin(purchase: Purchase) {
  const { bill, name, shownMargin } = purchase;
  const kept = sum(purchase.isOff ? [] : bill.pieces, (line) => {
    const refusedPaid = purchase.markedAs('refused').filter((each) => !each.refusedUnpaid);
    const comingBack = purchase.held(
      line,
      (parcel) => refusedPaid.includes(parcel) && parcel.place !== 'back',
    );
    return line.margin * Math.max(0, 1 - (bill.goneOf(line) + comingBack) / line.quantity);
  });
  insist(
    Math.abs(shownMargin - kept) <= bill.lines.length,
    `The margin on ${name}'s order is shown as ${rupees(shownMargin)}, and she makes it ${rupees(kept)}.`,
  );
}

/** A reseller, who sends parcels to buyers of her own, and is owed what they pay above her price. */
export const reseller: Person = {
  deeds: {
    'order as a reseller': [1, order],
    'ask her buyer for another amount': [20, askAnotherAmount],
    'pay a margin': [30, pressForMargin],
  },

  settle: (world) => settleMargin(world, ([first]) => first),

  async check(world) {
    if (!world.reseller) return;
    resales(world).forEach(checkMargin);
    const { marginDue } = await ok(world.shop.owner.get(`/api/customers/${world.reseller.id}`));
    insistOn('the reseller is owed', marginDue, dueIn(world));
  },
};
