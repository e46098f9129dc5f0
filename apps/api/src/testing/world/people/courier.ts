import { toPaise } from '@pallu/rules';
import { insist, insistOn, rupees, sum } from '../money';
import { cashOutOn, heardOwed, remittedFor, type Parcel, type Purchase } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';
import { parcelsOf } from './packer';

const SLIP = 50_00;

const onTheRoad = (world: World) =>
  parcelsOf(world, (each) =>
    each.markedAs('in-transit').filter(({ place }) => place === 'courier'),
  );

const withCash = (world: World) =>
  parcelsOf(world, (each) =>
    each.parcels.filter(
      (parcel) => cashOutOn(parcel) > 0 && each.shipment(parcel).status !== 'refused',
    ),
  );

/** Tells the shop how a parcel ended, or that it has not. */
export async function mark(world: World, purchase: Purchase, parcel: Parcel, step: string) {
  const isOwing = purchase.order.balance > 0;
  const wasDelivered = purchase.shipment(parcel).status === 'delivered';
  const reply = await world.seller('POST', `${purchase.path}/steps`, {
    step,
    shipmentId: parcel.id,
  });
  if (reply.refusal) return reply;
  parcel.writtenOff = 0;
  parcel.refusedUnpaid = step === 'refuse' && (isOwing || (wasDelivered && parcel.heardPaid > 0));
  parcel.heardPaid = step === 'deliver' ? Math.max(parcel.toCollect, remittedFor(parcel)) : 0;
  return reply;
}

export function payAtDoor(world: World, purchase: Purchase, parcel: Parcel, cash: number) {
  world.tell(`The courier delivers ${parcel.name}, and ${purchase.name} pays ${rupees(cash)}.`);
  Object.assign(parcel, { place: 'shopper', paidAtDoor: cash });
  purchase.spent += cash;
}

async function deliver(world: World, purchase: Purchase, parcel: Parcel, pick: Pick) {
  const slip = parcel.toCollect > SLIP ? pick([0, 0, 0, 0, SLIP, -SLIP]) : 0;
  const isMarked = pick([true, true, false]);
  payAtDoor(world, purchase, parcel, parcel.toCollect + slip);
  if (!isMarked) return;
  world.tell('The seller marks it delivered.');
  await must(mark(world, purchase, parcel, 'deliver'));
}

async function refuse(world: World, pick: Pick) {
  const { purchase, parcel } = pick(onTheRoad(world));
  world.tell(`${purchase.name} refuses ${parcel.name}, and the seller marks it so.`);
  parcel.place = 'coming back';
  await must(mark(world, purchase, parcel, 'refuse'));
}

function uploadSheet(world: World, rows: { parcel: Parcel; amount: number; reference: string }[]) {
  const lines = rows.map(
    ({ parcel, amount, reference }) => `${parcel.trackingNumber},${amount / 100},${reference}`,
  );
  const sheet = ['AWB,COD Amount,UTR', ...lines].join('\n');
  return world.ask(world.shop.owner, (caller) =>
    caller.upload('/api/remittances/import', 'remittance.csv', sheet),
  );
}

function payOut(world: World, parcel: Parcel, amount: number, way: string) {
  const payout = { amount, reference: newNumber(), way };
  parcel.payouts.push(payout);
  world.purse[way === 'cash' ? 'till' : 'bank'] += amount;
  parcel.heardPaid = Math.max(parcel.heardPaid || parcel.toCollect, remittedFor(parcel));
  return { parcel, ...payout };
}

/** The seller looks at Today before she records any cash. */
async function insistOnToday(world: World, purchase: Purchase) {
  const rows = await world.queue('cash', purchase);
  for (const parcel of purchase.markedAs('delivered').filter((each) => each.trackingNumber)) {
    const shown = rows.find(({ shipmentId }) => shipmentId === parcel.id)?.amount ?? 0;
    insistOn(`the courier owes for ${parcel.name}`, shown, heardOwed(parcel));
  }
}

const lessSometimes = (amount: number, pick: Pick) =>
  amount - (amount > 2 * SLIP ? pick([0, 0, SLIP]) : 0);

async function remitBySheet(world: World, pick: Pick) {
  const sent = withCash(world).filter(({ parcel }) => parcel.trackingNumber);
  const one = pick(sent);
  await insistOnToday(world, one.purchase);
  const rows = pick([[one], sent.toReversed()]).map(({ parcel }) =>
    payOut(world, parcel, lessSometimes(cashOutOn(parcel), pick), 'sheet'),
  );
  const words = rows.map(({ parcel, amount }) => `${rupees(amount)} for ${parcel.name}`);
  world.tell(`The courier remits ${words.join(' and ')}, with a sheet.`);
  const report = await must(uploadSheet(world, rows));
  for (const [at, { recorded, message }] of report.rows.entries())
    insist(
      toPaise(recorded) === rows[at].amount,
      `The shop records ${rupees(toPaise(recorded))} of it: "${message}"`,
    );
}

/** Without a sheet. If more comes than the label said, the seller asks the courier why. */
async function remitByHand(world: World, purchase: Purchase, parcel: Parcel, pick: Pick) {
  if (parcel.paidAtDoor > (parcel.heardPaid || parcel.toCollect))
    await learnDoorCash(world, purchase, parcel);
  await insistOnToday(world, purchase);
  const amount = lessSometimes(cashOutOn(parcel), pick);
  const isOnToday = amount === heardOwed(parcel);
  const ways = ['cod', 'cash', 'upi', ...(isOnToday ? ['today'] : [])];
  const method = parcel.trackingNumber ? pick(ways) : 'cash';
  const key = { shipmentId: parcel.id, amount: amount / 100 };
  const how = { cod: 'as COD', today: 'on Today', cash: 'as cash', upi: 'as UPI' }[method];

  world.tell(`${rupees(amount)} comes for ${parcel.name}, and the seller records it ${how}.`);
  payOut(world, parcel, amount, method);
  await must(
    method === 'today'
      ? world.seller('POST', '/api/remittances', { parcels: [{ id: purchase.order._id, ...key }] })
      : world.seller('POST', `${purchase.path}/payments`, { method, ...key }),
  );
}

const listed = (parcel: Parcel) =>
  parcel.payouts.flatMap((payout) => (payout.way === 'upi' ? [] : { parcel, ...payout }));

async function sendSheetAgain(world: World, pick: Pick) {
  const { parcel } = pick(
    parcelsOf(world, (each) =>
      each.parcels.filter((one) => one.trackingNumber && listed(one).length > 0),
    ),
  );
  world.tell(`The courier sends a sheet of what it has remitted already for ${parcel.name}.`);
  insist(!(await uploadSheet(world, listed(parcel))).hasChanged, 'The order has changed.');
}

/** The seller rings the courier about a parcel that collects more than is owed, or less. */
async function agreeToCollect(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    onTheRoad(world).filter(
      ({ purchase: { unasked, isAbroad }, parcel: { toCollect } }) =>
        !isAbroad && (unasked > 0 || (unasked < 0 && toCollect > 0)),
    ),
  );
  const amount = Math.max(0, parcel.toCollect + Math.min(purchase.unasked, 2 * SLIP));
  world.tell(`The courier agrees to collect ${rupees(amount)} for ${parcel.name}.`);
  await setCash(world, purchase, parcel, { amount: amount / 100 });
  parcel.toCollect = amount;
}

const setCash = (world: World, { path }: Purchase, { id }: Parcel, body: object) =>
  must(world.seller('PUT', `${path}/shipments/${id}/cash`, body));

const misheard = (world: World) =>
  parcelsOf(world, (each) =>
    each
      .markedAs('delivered')
      .filter(
        ({ place, paidAtDoor, heardPaid }) => place === 'shopper' && paidAtDoor !== heardPaid,
      ),
  );

export async function learnDoorCash(world: World, purchase: Purchase, parcel: Parcel) {
  const { paidAtDoor, name } = parcel;
  world.tell(`The seller learns that ${rupees(paidAtDoor)} was paid for ${name}, and says so.`);
  await setCash(world, purchase, parcel, { amount: paidAtDoor / 100 });
  parcel.toCollect = paidAtDoor;
  if (purchase.shipment(parcel).status === 'delivered') parcel.heardPaid = paidAtDoor;
}

async function writeOff(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    parcelsOf(world, (each) =>
      each
        .markedAs('delivered')
        .filter((one) => one.heardPaid === one.paidAtDoor && one.paidAtDoor > remittedFor(one)),
    ),
  );
  const givesUp = parcel.writtenOff === 0;
  world.tell(`The seller ${givesUp ? 'gives up' : 'asks again for'} the cash of ${parcel.name}.`);
  await setCash(world, purchase, parcel, { writeOff: givesUp });
  parcel.writtenOff = givesUp ? cashOutOn(parcel) : 0;
}

export const courier: Person = {
  deeds: {
    deliver: [
      28,
      (world, pick) => {
        const { purchase, parcel } = pick(onTheRoad(world));
        return deliver(world, purchase, parcel, pick);
      },
    ],
    'refuse a parcel': [7, refuse],
    'remit by sheet': [16, remitBySheet],
    'remit by hand': [
      16,
      (world, pick) => {
        const { purchase, parcel } = pick(withCash(world));
        return remitByHand(world, purchase, parcel, pick);
      },
    ],
    'send a sheet again': [5, sendSheetAgain],
    'agree on another amount': [12, agreeToCollect],
    'learn the door cash': [
      30,
      (world, pick) => {
        const { purchase, parcel } = pick(misheard(world));
        return learnDoorCash(world, purchase, parcel);
      },
    ],
    'write off': [6, writeOff],
  },

  async settle(world) {
    const plainly: Pick = ([first]) => first;
    for (const { purchase, parcel } of onTheRoad(world))
      await deliver(world, purchase, parcel, plainly);
    if (withCash(world).some(({ parcel }) => parcel.trackingNumber))
      await remitBySheet(world, plainly);
    for (const { purchase, parcel } of withCash(world))
      if (!parcel.trackingNumber) await remitByHand(world, purchase, parcel, plainly);
    for (const { purchase, parcel } of misheard(world))
      await learnDoorCash(world, purchase, parcel);
  },

  check(world) {
    for (const purchase of world.purchases) {
      const delivered = purchase.markedAs('delivered');
      const what = `the courier owes for ${purchase.name}'s order`;
      insistOn(what, purchase.order.courierOwes, sum(delivered, heardOwed));
      const carried = sum(purchase.markedAs('in-transit'), ({ toCollect }) => toCollect);
      const marginToCome = purchase.shownMargin - purchase.marginCollected;
      insist(
        purchase.order.attention.includes('cod-too-high') ===
          (carried > marginToCome && purchase.overpaid > 0),
        'The seller should be warned just when parcels are on their way to collect too much.',
      );
    }
  },
};
