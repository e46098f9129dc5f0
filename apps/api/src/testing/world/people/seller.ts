import { HOUR, toPaise } from '@pallu/rules';
import { BOUTIQUE } from '../../orders';
import { rupees } from '../money';
import type { Purchase } from '../purchase';
import type { Person, Pick } from '../story';
import { ADDRESSES, must, type Rules, type World } from '../world';
import { addToBill, cartItemOf, pickItem, wordItem, wordQuantity } from './buying';

const SETTINGS: [string, Partial<Rules>][] = [
  ['charges ₹50 for cash on delivery', { codFee: 50 }],
  ['charges ₹150 for cash on delivery', { codFee: 150 }],
  ['stops taking cash on delivery', { cod: false }],
  ['takes cash on delivery, with no advance', { cod: true, advance: 0 }],
  ['asks for an advance of ₹200', { advance: 200 }],
  ['takes 5% off for paying now', { payNowPercent: 5 }],
  ['takes 7.5% off for paying now', { payNowPercent: 7.5 }],
  ['charges ₹99 for shipping', { shipping: 99, freeAbove: null }],
  ['charges ₹60 for shipping up to ₹4,000', { shipping: 60, freeAbove: 4000 }],
  ['collects GST', { tax: 'gst', lut: false }],
  ['collects GST, and exports under a LUT', { tax: 'gst', lut: true }],
  ['adds a flat tax of 5%', { tax: 'flat', flatPercent: 5 }],
  ['adds a flat tax of 12.5%', { tax: 'flat', flatPercent: 12.5 }],
  ['collects no tax', { tax: 'none' }],
];

async function changeSetting(world: World, pick: Pick) {
  const [words, rules] = pick(SETTINGS);
  world.tell(`From now on the shop ${words}.`);
  await world.setRules(rules);
  await world.look();
}

/** She first answers a claim that may decide the price. */
const editable = ({ purchases }: World) =>
  purchases.filter(
    ({ order, terms }) => order.can.edit && !(order.claims.length && terms.prepaid.payNowPercent),
  );

async function amend(world: World, purchase: Purchase, edit: object) {
  await must(world.seller('POST', `${purchase.path}/amendments`, edit));
  purchase.bill.isEdited = true;
}

async function addPiece(world: World, pick: Pick) {
  const purchase = pick(editable(world));
  const item = pickItem(world, pick);
  world.tell(`The seller adds ${wordItem(item)} to ${purchase.name}'s order.`);
  await amend(world, purchase, { add: [cartItemOf(world, item)] });
  addToBill(world, purchase, item);
}

async function removePiece(world: World, pick: Pick) {
  const purchase = pick(editable(world));
  const { bill } = purchase;
  const line = pick(bill.pieces.filter((each) => purchase.unsent(each) > 0));
  const quantity = pick(
    [purchase.unsent(line), line.good.least].filter(
      (each) => bill.pieces.length > 1 || each < line.quantity,
    ),
  );
  world.tell(
    `The seller removes ${wordQuantity(line.good, quantity)} from ${purchase.name}'s order.`,
  );
  await amend(world, purchase, { remove: [{ lineId: line.id, quantity }] });
  bill.settingOff(() => bill.remove(line, quantity));
}

/** It is on the pieces that have yet to leave or, if all have, on those that she keeps. */
async function discount(world: World, pick: Pick) {
  const purchase = pick(editable(world));
  const { bill, order } = purchase;
  const amount = pick([500_00, 101_01]);
  const unsent = bill.standing.filter((line) => purchase.unsent(line) > 0);
  const kept = bill.standing.filter((line) => bill.goneOf(line) < line.quantity);
  const lines = unsent.length > 0 ? unsent : kept;
  if (!lines.some((line) => bill.costOf(line) > 2 * amount)) return;
  world.tell(`The seller gives ${purchase.name} ${rupees(amount)} off.`);
  await amend(world, purchase, { discount: (toPaise(order.discount) + amount) / 100 });
  bill.takeOff(amount, lines);
  // She has named the whole discount, which now holds however it is paid.
  bill.payNowDiscount = 0;
}

async function setShipping(world: World, pick: Pick) {
  const purchase = pick(editable(world));
  const shipping = pick([0, 80_00, 401_01].filter((each) => each !== purchase.bill.shipping));
  world.tell(`The seller makes ${purchase.name}'s shipping ${rupees(shipping)}.`);
  await amend(world, purchase, { shipping: shipping / 100 });
  purchase.bill.shipping = shipping;
}

/** Another zone has its own price, until something has left. */
async function readdress(world: World, pick: Pick) {
  const purchase = pick(editable(world).filter(({ isAbroad }) => !isAbroad));
  const { bill, order } = purchase;
  const city = pick(
    (['Warangal', 'Mysuru', 'Hyderabad'] as const).filter((each) => each !== order.address.city),
  );
  const address = ADDRESSES[city];
  world.tell(`The seller changes ${purchase.name}'s address to ${city}.`);
  const { refusal } = await world.seller('PATCH', purchase.path, { address });
  if (!refusal && !purchase.hasLeft && address.state !== order.address.state)
    bill.shipping = world.shippingTo(address, bill.goods);
}

async function rebill(world: World, pick: Pick) {
  const { name, order, path } = pick(world.purchases.filter(({ isAbroad }) => !isAbroad));
  world.tell(`The seller makes the bill out to ${name}${order.gstin ? '' : "'s boutique"}.`);
  const person = { gstin: '', businessName: '', billingAddress: '' };
  await must(world.seller('PATCH', path, order.gstin ? person : BOUTIQUE));
}

async function reissue(world: World, pick: Pick) {
  const { name, path } = pick(world.purchases.filter(({ order }) => order.can.reissue));
  world.tell(`The seller issues ${name}'s bill again.`);
  await must(world.seller('POST', `${path}/reissue`));
}

async function cancel(world: World, pick: Pick) {
  const { name, path } = pick(world.purchases.filter((each) => !each.isOff && !each.hasLeft));
  world.tell(`The seller cancels ${name}'s order.`);
  await must(world.seller('POST', `${path}/steps`, { step: 'cancel' }));
}

async function wait(world: World, pick: Pick) {
  pick(world.purchases.filter(({ order }) => order.status === 'pending'));
  world.tell('An hour passes.');
  await world.shop.wait(HOUR);
  await world.look();
}

/** The seller, at her orders and her settings. */
export const seller: Person = {
  deeds: {
    'change a setting': [2, changeSetting],
    'add a piece': [2, addPiece],
    'remove a piece': [3, removePiece],
    'give a discount': [3, discount],
    'change the shipping': [1, setShipping],
    'change the address': [2, readdress],
    'change the buyer': [1, rebill],
    'issue the bill again': [1, reissue],
    'cancel an order': [1, cancel],
    'let an hour pass': [10, wait],
  },

  check({ purchases, rules }) {
    for (const purchase of purchases) purchase.mayPayAtDoor ||= rules.cod && !purchase.isAbroad;
  },
};
