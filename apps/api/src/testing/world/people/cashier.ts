import { toPaise } from '@pallu/rules';
import { insist, rupees, sum } from '../money';
import type { Purchase, Shown, Transfer } from '../purchase';
import type { Person, Pick } from '../story';
import { must, type World } from '../world';
import { putRight, removePayment } from './corrections';

const transfersThat = ({ purchases }: World, isChosen: (transfer: Transfer) => unknown) =>
  purchases.flatMap((purchase) =>
    purchase.transfers.filter(isChosen).map((transfer) => ({ purchase, transfer })),
  );

/** She looks for the reference in her bank statement. */
async function answerClaim(world: World, purchase: Purchase, transfer: Transfer) {
  const { reference, claimedAs, claimedFor, amount } = transfer;
  const before = purchase.order;
  const rows = await world.queue('payments', purchase);
  insist(
    rows.some(
      (row) => row.reference === claimedAs && [undefined, toPaise(row.amount)].includes(claimedFor),
    ),
    `${purchase.name}'s claim of ${rupees(amount)} is not on Today.`,
  );
  transfer.claimedAs = undefined;
  if (claimedAs !== reference) {
    world.tell(`The seller cannot find ${purchase.name}'s reference, and rejects it.`);
    await must(world.seller('DELETE', `${purchase.path}/upi-reference?reference=${claimedAs}`));
    return;
  }
  world.tell(`The seller finds ${purchase.name}'s ${rupees(amount)}, and confirms it.`);
  await must(
    world.seller('POST', '/api/orders/payments', {
      payments: [{ id: before._id, reference, amount: amount / 100 }],
    }),
  );
  transfer.recordedAs = purchase.count(amount, before);
}

async function record(world: World, purchase: Purchase, payment: Shown, restOnDelivery?: boolean) {
  const before = purchase.order;
  if (restOnDelivery) world.tell('  She chooses to take the rest on delivery.');
  await must(
    world.seller('POST', `${purchase.path}/payments`, {
      ...payment,
      amount: payment.amount / 100,
      restOnDelivery,
    }),
  );
  purchase.mayPayAtDoor ||= Boolean(restOnDelivery);
  return purchase.count(payment.amount, before);
}

async function recordUnclaimed(world: World, purchase: Purchase, transfer: Transfer) {
  const { reference, amount } = transfer;
  world.tell(`The seller sees ${purchase.name}'s ${rupees(amount)} in her bank, and records it.`);
  transfer.recordedAs = await record(world, purchase, { method: 'upi', reference, amount });
}

const isUnclaimed = ({ claimedAs, recordedAs }: Transfer) => !claimedAs && !recordedAs;

/** No courier collects abroad, nor on a reseller's order that her credit has paid for. */
const mayGoOnCod = ({ isAbroad, order, creditHeld }: Purchase) =>
  !isAbroad && !(order.resale && creditHeld > 0);

async function takeCash(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.payNow > 0));
  const amount = Math.ceil(toPaise(purchase.order.payNow) * pick([1, 0.2]));
  const restOnDelivery = pick([undefined, mayGoOnCod(purchase) ? true : undefined]);
  world.tell(`${purchase.name} brings ${rupees(amount)} in cash, and the seller records it.`);
  purchase.spent += amount;
  world.purse.till += amount;
  await record(world, purchase, { method: 'cash', amount }, restOnDelivery);
}

async function allowCod(world: World, pick: Pick) {
  const purchase = pick(
    world.purchases.filter(
      (each) =>
        mayGoOnCod(each) &&
        each.order.parcels.some(({ slip }: Shown) => slip.startsWith('Not paid in full')),
    ),
  );
  world.tell(`The seller lets ${purchase.name} pay the rest on delivery.`);
  await must(world.seller('PATCH', purchase.path, { restOnDelivery: true }));
  purchase.mayPayAtDoor = true;
}

async function waiveAdvance(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.awaits === 'advance'));
  world.tell(`The seller confirms ${purchase.name}'s order without its advance.`);
  await must(world.seller('POST', `${purchase.path}/confirm`));
}

/** The gateway sends what it can, unless she sends it all herself. What store credit paid goes back last. */
async function sendBack(world: World, purchase: Purchase, amount: number, way: string, why = {}) {
  const { gateway } = world.shop;
  const earlier = gateway.refunds().length;
  const method = way === 'cash' ? 'cash' : 'upi';
  const inMoney = Math.max(
    0,
    purchase.heardPaid - purchase.refunded - Math.max(0, purchase.creditHeld),
  );
  const kept = way === 'credit' ? amount : Math.max(0, amount - inMoney);
  if (kept > 0) world.tell(`  ${rupees(kept)} of it is kept as store credit.`);
  // The gateway sends nothing under a rupee.
  const online = Math.min(amount - kept, toPaise(purchase.order.refundableOnline));
  const byHand = way !== 'gateway' || online < 100;
  const reply = await world.seller('POST', `${purchase.path}/refunds`, {
    amount: amount / 100,
    byHand,
    method,
    toCredit: way === 'credit',
    ...why,
  });
  if (reply.refusal) return reply;
  await gateway.webhooks.settled();
  const sent = sum(gateway.refunds().slice(earlier), (refund) => refund.amount);
  insist(sent === (byHand ? 0 : online), `The gateway has sent ${rupees(sent)}.`);
  world.purse.gateway -= sent;
  world.purse[method === 'cash' ? 'till' : 'bank'] -= amount - sent - kept;
  purchase.wallet.credit += kept;
  purchase.creditHeld -= kept;
  purchase.spent -= amount;
  purchase.refunded += amount;
  await world.look();
  return reply;
}

async function refundWhatIsOwed(world: World, purchase: Purchase, pick: Pick) {
  const [share, way] = [pick([1, 1, 0.5]), pick(['gateway', 'upi', 'cash', 'credit'])];
  await putRight(world, purchase);
  const amount = Math.ceil(toPaise(purchase.order.refundDue) * share);
  if (amount === 0) return;
  world.tell(`The seller refunds ${rupees(amount)} that she owes ${purchase.name}.`);
  await must(sendBack(world, purchase, amount, way));
}

/** Whatever is owed, or will be once the courier has called, is paid first. Only the rest lowers the price. */
async function giveSomethingBack(world: World, pick: Pick) {
  const purchase = pick(world.purchases.filter(({ order }) => order.refundable > 0));
  const { bill } = purchase;
  const purpose = pick([undefined, 'goodwill', 'lines', 'shipping']);
  const [line, share, way] = [
    pick(bill.pieces),
    pick([0.2, 0.7]),
    pick(['gateway', 'upi', 'cash', 'credit']),
  ];
  await putRight(world, purchase);
  const { refundable } = purchase.order;
  const owed = purchase.overpaid;
  const most = {
    lines: bill.costOf(line) - Math.max(line.refunded, bill.creditOf(line)),
    shipping: bill.shipping + bill.codFee - bill.shippingRefunded,
  };
  const wanted = Math.floor(((most[purpose] ?? toPaise(refundable)) * share) / 100) * 100;
  const amount = Math.min(wanted, toPaise(refundable));
  if (amount <= 0) return;
  const words = {
    goodwill: 'as goodwill',
    lines: `for the ${line.good.name}`,
    shipping: 'of shipping',
  };
  world.tell(
    `The seller refunds ${purchase.name} ${rupees(amount)} ${words[purpose] ?? 'for nothing in particular'}.`,
  );
  const lineIds = purpose === 'lines' ? [line.id] : undefined;
  const { refusal } = await sendBack(world, purchase, amount, way, { purpose, lineIds });
  if (refusal)
    return insist(
      purpose in most && purchase.order.credited > 0,
      'Nothing has been taken off that.',
    );
  const beyond = Math.max(0, amount - owed);
  if (beyond === 0) return;
  if (purpose === 'lines') line.refunded = Math.max(line.refunded, bill.creditOf(line)) + beyond;
  else if (purpose === 'shipping') bill.shippingRefunded += beyond;
  else bill[purpose ?? 'refundedAhead'] += beyond;
}

const owingRefunds = ({ purchases }: World) => purchases.filter(({ order }) => order.refundDue > 0);

/** The seller, at her bank statement and her cash box. */
export const cashier: Person = {
  deeds: {
    'answer a claim': [
      24,
      (world, pick) => {
        const { purchase, transfer } = pick(transfersThat(world, (each) => each.claimedAs));
        return answerClaim(world, purchase, transfer);
      },
    ],
    'record what was not claimed': [
      16,
      (world, pick) => {
        const { purchase, transfer } = pick(
          transfersThat(world, isUnclaimed).filter(
            (each) => each.transfer.amount <= toPaise(each.purchase.order.payable),
          ),
        );
        return recordUnclaimed(world, purchase, transfer);
      },
    ],
    'remove a true payment': [
      4,
      (world, pick) => {
        const { purchase, transfer } = pick(
          transfersThat(world, (each) => each.recordedAs).filter(
            (each) => each.purchase.refunded === 0,
          ),
        );
        return removePayment(world, purchase, transfer.recordedAs);
      },
    ],
    'take cash': [3, takeCash],
    'allow cash on delivery': [40, allowCod],
    'do without the advance': [14, waiveAdvance],
    'refund what is owed': [
      10,
      (world, pick) => refundWhatIsOwed(world, pick(owingRefunds(world)), pick),
    ],
    'give something back': [4, giveSomethingBack],
  },

  async settle(world) {
    for (const { purchase, transfer } of transfersThat(world, (each) => each.claimedAs))
      await answerClaim(world, purchase, transfer);
    for (const { purchase, transfer } of transfersThat(world, isUnclaimed))
      await recordUnclaimed(world, purchase, transfer);
    for (const purchase of owingRefunds(world))
      await refundWhatIsOwed(world, purchase, ([first]) => first);
  },
};
