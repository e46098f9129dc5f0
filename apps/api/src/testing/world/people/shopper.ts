import { toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { insist, insistOn, rupees, sum } from '../money';
import type { Purchase, Shown, Transfer } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';
import { WAYS } from './buying';

const unrecorded = ({ transfers }: Purchase) => transfers.filter(({ recordedAs }) => !recordedAs);
const unclaimed = (purchase: Purchase) =>
  unrecorded(purchase).filter(({ reference, claimedAs }) => claimedAs !== reference);
/** What she has sent, and her page does not know of. */
const unheard = (purchase: Purchase) =>
  sum(unrecorded(purchase), ({ amount, claimedAs }) => (claimedAs ? 0 : amount));
const isAskedToPay = ({ order }: Purchase) => order.can.pay || order.can.payBalance;

/** Taps a way to pay on her page. Gives what the page then asks for, and any link. */
async function choose(world: World, purchase: Purchase, way: keyof typeof WAYS) {
  const { can, paymentMethod } = await ok(world.shop.guest.get(purchase.pagePath));
  const path = can.payBalance ? 'pay-balance' : 'pay';
  const { order, paymentLink } = await must(
    world.shopper(`${purchase.pagePath}/${path}`, { paymentMethod: way }),
  );
  if (path === 'pay' && way !== paymentMethod)
    purchase.bill.payOn(purchase.terms[way === 'cod' ? 'cod' : 'prepaid']);
  return { asked: toPaise(order.payNow), linkId: paymentLink?.id };
}

async function payLink(world: World, purchase: Purchase) {
  const { link, order: before } = purchase;
  insist(link, 'She has no link.');
  const taken = world.shop.gateway.links().find(({ id }) => id === link.id)?.amount ?? 0;
  world.tell(`${purchase.name} pays ${rupees(taken)} online.`);
  insist(taken === link.amount, `Her page had asked for ${rupees(link.amount)}.`);
  await world.shop.gateway.pay(link.id, { late: true });
  await world.look();
  purchase.link = undefined;
  purchase.spent += taken;
  world.purse.gateway += taken;
  purchase.count(taken, before);
}

async function payOnline(world: World, pick: Pick) {
  const purchase = pick(
    world.purchases.filter(
      (each) => isAskedToPay(each) && each.order.payNow >= 1 && unheard(each) === 0,
    ),
  );
  const isSlow = pick([false, false, true]);
  world.tell(`${purchase.name} chooses to pay online${isSlow ? ', but her bank is slow' : ''}.`);
  const { asked, linkId } = await choose(world, purchase, 'razorpay');
  purchase.link = { id: linkId, amount: asked };
  if (!isSlow) await payLink(world, purchase);
}

async function claim(world: World, purchase: Purchase, transfer: Transfer, mistypes = false) {
  const { reference, amount, claimedAs: replaces } = transfer;
  const typed = mistypes ? newNumber() : reference;
  world.tell(
    `${purchase.name} ${mistypes ? 'mistypes' : replaces ? 'corrects' : 'gives'} the reference of her ${rupees(amount)}.`,
  );
  const give = (paid?: number) =>
    world.shopper(`${purchase.pagePath}/upi-reference`, {
      reference: typed,
      amount: paid,
      replaces,
    });
  transfer.claimedAs = typed;
  transfer.claimedFor = amount;
  if (!(await give(amount / 100)).refusal) return;
  world.tell('She gives it without the amount.');
  transfer.claimedFor = undefined;
  if ((await give()).refusal) transfer.claimedAs = undefined;
}

/** She remembers what she has sent already, whatever the page says. */
async function payByUpi(world: World, purchase: Purchase, pick: Pick) {
  const [share, then] = [pick([1, 1, 0.5]), pick(['claims', 'claims', 'forgets', 'mistypes'])];

  world.tell(`${purchase.name} chooses to pay by UPI.`);
  const { asked } = isAskedToPay(purchase)
    ? await choose(world, purchase, 'upi')
    : { asked: toPaise(purchase.order.payNow) };
  const amount = Math.ceil((asked - unheard(purchase)) * share);
  if (amount <= 0) return;
  world.tell(`Her page asks for ${rupees(asked)}, and she sends ${rupees(amount)}.`);
  const transfer = { reference: newNumber(), amount };
  purchase.transfers.push(transfer);
  purchase.spent += amount;
  world.purse.bank += amount;
  if (then !== 'forgets') await claim(world, purchase, transfer, then === 'mistypes');
}

const mayPayByUpi = (purchase: Purchase) =>
  (isAskedToPay(purchase) || purchase.order.paymentStatus === 'submitted') &&
  toPaise(purchase.order.payNow) > unheard(purchase);

async function switchToCod(world: World, pick: Pick) {
  const purchase = pick(
    world.purchases.filter(
      (each) =>
        each.order.paymentMethods.includes('cod') &&
        !each.order.awaits &&
        unrecorded(each).length === 0,
    ),
  );
  world.tell(`${purchase.name} chooses cash on delivery after all.`);
  await choose(world, purchase, 'cod');
  purchase.mayPayAtDoor = true;
}

async function cancel(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.can.cancel));
  world.tell(`${purchase.name} cancels her order.`);
  await must(world.shopper(`${purchase.pagePath}/cancel`));
}

/** A request and its answer move neither goods nor money. */
async function askToReturn(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.returnWindow?.lines.length));
  const status = pick(['accepted', 'declined']);
  world.tell(`${purchase.name} asks to return a piece, and that is ${status}.`);
  const { returnRequests } = await must(
    world.shopper(`${purchase.pagePath}/return-requests`, {
      kind: 'return',
      reason: 'Too pale',
      lines: purchase.order.returnWindow.lines.slice(0, 1),
    }),
  );
  const path = `${purchase.path}/return-requests/${returnRequests.at(-1)._id}`;
  await must(world.seller('PUT', path, { status }));
}

function checkPage(purchase: Purchase) {
  const { name, order, bill, shownPrice, transfers } = purchase;
  const [least, most] = purchase.isOff ? [0, 0] : bill.price;
  insist(
    shownPrice >= least && shownPrice <= most,
    `${name}'s page puts the price at ${rupees(shownPrice)}. She makes it from ${rupees(least)} to ${rupees(most)}.`,
  );
  insistOn(`${name} has paid`, order.paid, purchase.heardPaid - purchase.marginCollected);
  insistOn(`${name} can pay on her page`, order.payable, Math.max(0, purchase.unasked));
  const overpaid = purchase.heardPaid - purchase.refunded - shownPrice - purchase.marginCollected;
  insistOn(`${name} is owed`, order.refundDue, Math.max(0, overpaid));
  const waiting = transfers.flatMap(({ claimedAs }) => claimedAs ?? []);
  insist(
    String(order.claims.map(({ reference }: Shown) => reference).sort()) === String(waiting.sort()),
    `${name} is waiting for an answer to ${waiting.length} claims, and her page lists others.`,
  );
}

export const shopper: Person = {
  deeds: {
    'pay online': [6, payOnline],
    'pay an old link': [
      6,
      (world, pick) => payLink(world, pick(world.purchases.filter(({ link }) => link))),
    ],
    'pay by UPI': [
      12,
      (world, pick) => payByUpi(world, pick(world.purchases.filter(mayPayByUpi)), pick),
    ],
    'give a reference late': [
      8,
      (world, pick) => {
        const purchase = pick(world.purchases.filter((each) => unclaimed(each).length > 0));
        return claim(world, purchase, pick(unclaimed(purchase)));
      },
    ],
    'switch to cash on delivery': [20, switchToCod],
    'cancel her order': [1, cancel],
    'ask to return': [5, askToReturn],
  },

  /** She pays what no parcel is going to ask her for. */
  async settle(world) {
    for (const purchase of world.purchases) {
      const { order } = purchase;
      for (const transfer of unclaimed(purchase)) await claim(world, purchase, transfer);
      const waits = order.parcels.some(
        ({ slip, steps }: Shown) => steps.includes('dispatch') && slip.includes(': collect'),
      );
      if (mayPayByUpi(purchase) && unrecorded(purchase).length === 0 && !waits)
        await payByUpi(world, purchase, ([first]) => first);
    }
  },

  check: ({ purchases }) => purchases.forEach(checkPage),
};
