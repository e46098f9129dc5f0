import { toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { insist, rupees, sum } from '../money';
import type { Purchase } from '../purchase';
import type { Person, Pick } from '../story';
import { must, type World } from '../world';
import { addToBill, buyInChat, cartItemOf, checkOut, pickItem, wordItem } from './buying';

const unsent = ({ purchases }: World) =>
  purchases.filter((each) => !each.isOff && !each.hasLeft && !each.order.resale);

const othersOf = ({ purchases }: World, one: Purchase) =>
  purchases.filter((each) => each !== one && each.order.customerId === one.order.customerId);

export const paysUsual = (world: World, { order, bill }: Purchase) =>
  bill.shipping === world.shippingTo(order.address, bill.goods);

const owesAtDoor = ({ order }: Purchase) => order.restOnDelivery && order.payable > 0;

function orderAgain(world: World, pick: Pick) {
  const few = world.purchases.length < 3 ? unsent(world) : [];
  const earlier = pick(few.filter((each) => othersOf(world, each).length === 0));
  return pick([checkOut, buyInChat])(world, pick, earlier);
}

/** What the manual says can stop a merge. */
function mayBeRefused(both: Purchase[]): boolean {
  const differ = (of: (each: Purchase) => unknown) => new Set(both.map(of)).size > 1;
  return (
    both.some(({ order }) => order.awaits || order.credited > 0) ||
    both.some(({ order, terms }) => order.claims.length > 0 && terms.prepaid.payNowPercent > 0) ||
    differ(({ order, taxedAs }) => [order.address.pincode, order.gstin, taxedAs].join())
  );
}

/** Each piece keeps its price, and she pays for one parcel. */
function writeOneBill(world: World, both: Purchase[], isOnDelivery: boolean, unpaid: Purchase[]) {
  const [{ bill, order, terms }, other] = both;
  const agreed = both.filter((each) => !paysUsual(world, each)).map((each) => each.bill.shipping);
  const goods = sum(both, (each) => each.bill.goods);
  const apart = sum(both, (each) => each.bill.shipping);
  if (isOnDelivery) for (const each of unpaid) each.bill.payOn({ codFee: 0, payNowPercent: 0 });
  bill.shipping =
    agreed.length > 0
      ? Math.max(...agreed)
      : Math.min(apart, world.shippingTo(order.address, goods));
  bill.codFee = Math.max(bill.codFee, other.bill.codFee);
  bill.payNowDiscount += other.bill.payNowDiscount;
  bill.lines.push(...other.bill.lines);
  bill.countForOffer(false);
  bill.isEdited = true;
  terms.prepaid.payNowPercent ||= other.terms.prepaid.payNowPercent;
}

async function merge(world: World, pick: Pick) {
  const open = unsent(world);
  const kept = pick(open.filter((each) => othersOf(world, each).some((one) => open.includes(one))));
  const other = pick(othersOf(world, kept).filter((each) => open.includes(each)));
  const both = [kept, other];
  const isOnDelivery = both.some(owesAtDoor);
  const unpaid = both.filter(({ order }) => order.paymentStatus === 'pending');
  const { token, number } = other.order;
  world.tell(
    `The seller merges ${kept.name}'s orders of ${both.map((each) => rupees(each.shownPrice)).join(' and ')}.`,
  );
  const { refusal } = await world.seller('POST', `${kept.path}/merge`, {
    orderIds: [other.order._id],
  });
  if (refusal) return insist(mayBeRefused(both), 'Nothing stands in the way of that.');

  writeOneBill(world, both, isOnDelivery, unpaid);
  for (const figure of ['spent', 'recorded', 'refunded', 'creditHeld'] as const)
    kept[figure] += other[figure];
  kept.transfers.push(...other.transfers);
  kept.mistakes.push(...other.mistakes);
  kept.link = other.link ?? kept.link;
  kept.termsBeforeOffer = undefined;
  kept.mayPayAtDoor ||= other.mayPayAtDoor;
  world.purchases.splice(world.purchases.indexOf(other), 1);

  insist(isOnDelivery || !owesAtDoor(kept), 'She never chose cash on delivery.');
  const left = await ok(world.shop.owner.get(other.path));
  insist(
    [left.total, left.paid, left.balance, left.documents.length].every((each) => each === 0),
    'Something is left on the order that was merged.',
  );
  const page = await ok(world.shop.guest.get(`/api/orders/by-token/${token}`));
  insist(
    page._id === kept.order._id && page.mergedNumbers.includes(number),
    'Her other link does not open the one bill.',
  );
}

async function bookOnto(world: World, pick: Pick) {
  const purchase = pick(unsent(world).filter(({ order }) => !order.awaits && !order.claims.length));
  const { bill, order } = purchase;
  const [item, discount] = [pickItem(world, pick), pick([0, 100])];
  const wasUsual = paysUsual(world, purchase);
  world.tell(`${purchase.name} books ${wordItem(item)} onto her order, at ₹${discount} off.`);
  await must(
    world.seller('POST', `${purchase.path}/join`, {
      cartItems: [cartItemOf(world, item)],
      discount,
    }),
  );
  const piece = addToBill(world, purchase, item);
  bill.countForOffer(false);
  bill.takeOff(toPaise(discount), [piece, ...bill.addOnsOf(piece)]);
  if (discount > 0) bill.payNowDiscount = 0;
  if (wasUsual) bill.shipping = world.shippingTo(order.address, bill.goods);
  bill.isEdited = true;
}

/** A shopper who comes back before her parcel has left, and the seller who makes one bill of it. */
export const merging: Person = {
  deeds: {
    'order again': [14, orderAgain],
    'merge two orders': [40, merge],
    'book onto an open order': [3, bookOnto],
  },
};
