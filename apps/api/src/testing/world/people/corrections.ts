import { toPaise } from '@pallu/rules';
import { insist, rupees } from '../money';
import type { Parcel, Purchase, Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';
import { learnDoorCash, mark } from './courier';
import { parcelsOf } from './packer';

const TRUE_MARKS = {
  shelf: ['packed'],
  courier: ['in-transit', 'undo'],
  shopper: ['delivered', 'deliver'],
  'coming back': ['refused', 'refuse'],
  back: ['refused'],
};

const isMismarked = (purchase: Purchase, parcel: Parcel) =>
  purchase.shipment(parcel).status !== TRUE_MARKS[parcel.place][0];

const offers = ({ order }: Purchase, { id }: Parcel, step: string) =>
  order.parcels.find(({ shipmentId }: Shown) => shipmentId === id).steps.includes(step);

export async function removePayment(world: World, purchase: Purchase, id: string) {
  const { amount } = purchase.order.payments.find(({ _id }: Shown) => _id === id);
  world.tell(`The seller removes the payment of ${rupees(toPaise(amount))}.`);
  await must(world.seller('DELETE', `${purchase.path}/payments/${id}`));
  purchase.recorded -= toPaise(amount);
  purchase.mistakes = purchase.mistakes.filter((each) => each.id !== id);
  for (const transfer of purchase.transfers)
    if (transfer.recordedAs === id) transfer.recordedAs = undefined;
  // The price for paying now is for paying in full. A parcel that left with nothing to collect went at that price.
  const wentPrepaid = purchase.hasLeft && purchase.parcels.every(({ toCollect }) => !toCollect);
  if (!purchase.termsBeforeOffer || wentPrepaid || purchase.unasked <= 0) return;
  purchase.bill.payOn(purchase.termsBeforeOffer);
  purchase.termsBeforeOffer = undefined;
}

async function markTruly(world: World, purchase: Purchase, parcel: Parcel) {
  const [status, step] = TRUE_MARKS[parcel.place];
  world.tell(`The seller finds that ${parcel.name} is ${status}, and marks it so.`);
  await must(mark(world, purchase, parcel, step));
}

/** Before she takes goods back or sends money, the seller looks at her bank and at the courier's site. */
export async function putRight(world: World, purchase: Purchase) {
  for (const { id } of purchase.mistakes) await removePayment(world, purchase, id);
  for (const parcel of [...purchase.at('shopper', 'coming back'), ...purchase.at('courier')])
    if (isMismarked(purchase, parcel)) await markTruly(world, purchase, parcel);
  for (const parcel of purchase.at('shopper'))
    if (parcel.paidAtDoor < parcel.heardPaid) await learnDoorCash(world, purchase, parcel);
}

async function recordWrongly(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.payNow > 0));
  const before = purchase.order;
  const amount = Math.ceil(toPaise(before.payNow) * pick([1, 0.3]));
  const method = pick(['cash', 'upi']);
  world.tell(`The seller records ${rupees(amount)} on ${purchase.name}'s order, which never came.`);
  await must(
    world.seller('POST', `${purchase.path}/payments`, {
      method,
      amount: amount / 100,
      reference: method === 'upi' ? newNumber() : undefined,
    }),
  );
  const account = method === 'upi' ? 'bank' : 'till';
  purchase.mistakes.push({ id: purchase.count(amount, before), amount, account });
}

async function markWrongly(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    parcelsOf(world, (each) => each.at('courier').filter((one) => !isMismarked(each, one))),
  );
  const step = pick(['deliver', 'refuse']);
  world.tell(
    `By mistake, the seller marks ${parcel.name} ${step}${step === 'refuse' ? 'd' : 'ed'}.`,
  );
  await must(mark(world, purchase, parcel, step));
}

/** A parcel that is only marked as sent is still by the door. One that has arrived stays where it is. */
async function undo(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    parcelsOf(world, (each) =>
      each.parcels.filter(
        (one) =>
          offers(each, one, 'undo') &&
          !isMismarked(each, one) &&
          (one.place === 'shelf' || one.trackingNumber),
      ),
    ),
  );
  world.tell(`The seller undoes the last step of ${parcel.name}.`);
  const { refusal } = await mark(world, purchase, parcel, 'undo');
  insist(!refusal || parcel.payouts.length + purchase.refunded > 0, 'No money stands in its way.');
  if (parcel.place === 'courier') Object.assign(parcel, { place: 'shelf', trackingNumber: '' });
}

/** What cannot be, and so must be refused. */
async function askTheImpossible(world: World, pick: Pick) {
  const purchase = pick(world.purchases);
  const { order, bill } = purchase;
  const line = pick(bill.pieces);
  const tooMany = { lineId: line.id, quantity: line.quantity + 1 };
  const [words, path, body] = pick([
    ['refund more than was paid', 'refunds', { amount: purchase.heardPaid / 100 + 1 }],
    ['record more than is owed', 'payments', { method: 'cash', amount: order.receivable + 1 }],
    ['take back more than was sold', 'returns', { lines: [{ ...tooMany, restock: true }] }],
    ['pack more than was sold', 'steps', { step: 'pack', lines: [tooMany] }],
    ['remove more than was sold', 'amendments', { remove: [tooMany] }],
    ['add more than she has', 'amendments', { add: [{ id: line.good.id, quantity: 99 }] }],
    ['take off more than the goods cost', 'amendments', { discount: order.subtotal + 1 }],
    ...(purchase.hasLeft ? [['cancel what has left', 'steps', { step: 'cancel' }]] : []),
  ]);
  world.tell(`The seller tries to ${words}.`);
  const { refusal } = await world.seller('POST', `${purchase.path}/${path}`, body);
  insist(refusal, 'The shop lets her.');
}

async function loseTheAnswer(world: World, pick: Pick) {
  const resend = pick(world.resend ? [world.resend] : []);
  world.tell('The answer is lost, and the last request is sent again.');
  insist(!(await world.ask(world.shop.owner, resend)).hasChanged, 'The order has changed.');
}

const withSomethingWrong = ({ purchases }: World) =>
  purchases.filter(
    (each) => each.mistakes.length > 0 || each.parcels.some((one) => isMismarked(each, one)),
  );

/** The seller's slips, and how she puts them right. */
export const corrections: Person = {
  deeds: {
    'record what never came': [3, recordWrongly],
    'mark a parcel wrongly': [10, markWrongly],
    'undo a step': [5, undo],
    'put things right': [10, (world, pick) => putRight(world, pick(withSomethingWrong(world)))],
    'ask the impossible': [1, askTheImpossible],
    'lose an answer': [2, loseTheAnswer],
  },

  async settle(world) {
    for (const purchase of world.purchases) await putRight(world, purchase);
  },
};
