import { isDeepStrictEqual } from 'node:util';
import { toPaise } from '@pallu/rules';
import { netOf } from '../../orders';
import { pdfPages } from '../../readable';
import type { Line } from '../bill';
import { insist, insistOn, rupees, sum } from '../money';
import type { Parcel, Purchase, Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';
import { wordQuantity } from './buying';

const paiseIn = (amount: string) => toPaise(Number(amount.replace(/[₹,]/g, '')));
const amountIn = (slip: string) => paiseIn(/: collect (\S+)/.exec(slip)?.[1] ?? '0');

const slipOf = ({ order }: Purchase, parcel?: Parcel): string =>
  order.parcels.find(({ shipmentId }: Shown) => shipmentId === (parcel?.id ?? null)).slip;

const contentsOf = (lines: Shown[]) =>
  String(lines.map(({ lineId, quantity }) => `${quantity} of ${lineId}`).sort());

const maySend = (purchase: Purchase, parcel?: Parcel) =>
  !slipOf(purchase, parcel).includes('Do not send');

const withWorkToPack = ({ purchases }: World) =>
  purchases.filter(({ order }) => order.readyToPack.length > 0);

export const parcelsOf = ({ purchases }: World, choose: (purchase: Purchase) => Parcel[]) =>
  purchases.flatMap((purchase) => choose(purchase).map((parcel) => ({ purchase, parcel })));

const mostToCollect = ({ unasked, shownMargin, marginCollected }: Purchase) =>
  Math.max(0, unasked) + shownMargin - marginCollected;

/** Nobody should be asked at the door for more than she owes, nor at all against the shop's rules. */
function insistOnFairLabel(purchase: Purchase, collect: number) {
  const owed = mostToCollect(purchase);
  insist(collect <= owed, `Beyond what is on its way, ${purchase.name} owes only ${rupees(owed)}.`);
  insist(
    collect === 0 || purchase.mayPayAtDoor,
    'Nobody has allowed cash on delivery for this order.',
  );
}

/** The bills in a parcel come to what its label asks for, or else a sum leads from them to it. */
function insistOnPapers({ order }: Purchase, words: string, collect: number) {
  const enclosed = order.documents.filter(({ number }: Shown) => words.includes(number));
  if (order.resale) return insist(enclosed.length === 0, "A bill is in a reseller's parcel.");
  const [, steps, end] = /(Bill [A-Z]{3}\/.*?)To pay for this parcel (\S+)/.exec(words) ?? [];
  if (!steps)
    return insist(
      collect === 0 || collect === netOf(enclosed),
      'Its bills come to another amount.',
    );
  const amounts = (steps.match(/-?₹\S+/g) ?? []).map(paiseIn);
  insist(
    sum(amounts, Number) === collect && paiseIn(end) === collect,
    `The sum under it does not come to that: ${steps}`,
  );
}

/** For one parcel, or for what is not yet packed. She knows only what the paper says. */
async function print(world: World, purchase: Purchase, parcel?: Parcel) {
  world.tell(`The packer prints the label for ${parcel?.name ?? `${purchase.name}'s order`}.`);
  const { bytes, refusal } = await world.seller('POST', '/api/orders/papers', {
    parcels: [{ id: purchase.order._id, shipmentId: parcel?.id }],
    paper: '4x6',
  });
  insist(!refusal === maySend(purchase, parcel), `Its slip says "${slipOf(purchase, parcel)}".`);
  if (refusal) return;
  const pages = await pdfPages(bytes);
  const [paper, another] = pages.filter((page) => page.includes('UNDELIVERED'));
  insist(!another, 'She asked for one label, and has several.');
  const label = {
    collect: amountIn(paper),
    pincode: /PIN (\d{6})/.exec(paper)?.[1] ?? '',
    contents: contentsOf(parcel ? purchase.shipment(parcel).lines : purchase.order.readyToPack),
  };
  world.tell(`  It says to collect ${rupees(label.collect)}.`);
  insistOnFairLabel(purchase, label.collect);
  insistOnPapers(purchase, pages.join(' '), label.collect);
  const printed = { ...label, printedAt: world.told.length };
  if (parcel) parcel.label = printed;
  else purchase.looseLabels = [printed];
}

/** Of everything that is ready, or of a part. It gets its own label or else the latest that is lying there. */
async function pack(world: World, purchase: Purchase, pick: Pick): Promise<Parcel> {
  const ready: Shown[] = purchase.order.readyToPack;
  const lineOf = ({ lineId }: Shown) => purchase.bill.lines.find(({ id }) => id === lineId) as Line;
  const [part, one] = [pick(['all', 'a line', 'a piece']), pick(ready)];
  const quantity = part === 'a piece' ? lineOf(one).good.least : one.quantity;
  const lines = part === 'all' ? ready : [{ lineId: one.lineId, quantity }];
  const name = `${purchase.name}'s parcel ${++purchase.parcelsPacked}`;
  const contents = lines.map((line) => wordQuantity(lineOf(line).good, line.quantity));
  world.tell(`The packer packs ${contents.join(' and ')} as ${name}.`);
  const { shipments } = await must(
    world.seller('POST', `${purchase.path}/steps`, { step: 'pack', lines }),
  );
  const looseLabels = purchase.looseLabels.toSorted(
    (one, other) => other.printedAt - one.printedAt,
  );
  const label = looseLabels.find((each) => each.contents === contentsOf(lines)) ?? looseLabels[0];
  const parcel: Parcel = {
    id: shipments.at(-1)._id,
    name,
    holds: new Map(lines.map((line) => [lineOf(line), line.quantity])),
    label,
    place: 'shelf',
    trackingNumber: '',
    toCollect: 0,
    paidAtDoor: 0,
    heardPaid: 0,
    payouts: [],
    writtenOff: 0,
    refusedUnpaid: false,
  };
  const isLast = purchase.order.readyToPack.length === 0;
  purchase.looseLabels = looseLabels.filter((each) => each !== label && !(label && isLast));
  purchase.parcels.push(parcel);
  return parcel;
}

/** With the last label printed. If there is none, she copies the slip by hand. */
async function dispatch(world: World, purchase: Purchase, parcel: Parcel, pick: Pick) {
  const [ifOutdated, isFromToday] = [pick(['print', 'override', 'wait']), pick([false, true])];
  const { order, path } = purchase;
  const pincode = purchase.isAbroad ? '' : order.address.pincode;
  const contents = contentsOf(purchase.shipment(parcel).lines);
  const byHand = { collect: amountIn(slipOf(purchase, parcel)), pincode, contents };
  const tracking = { shipmentId: parcel.id, courier: 'DTDC', trackingNumber: `D${newNumber()}` };
  const unasked = mostToCollect(purchase);
  const send = (oldLabel?: boolean) =>
    isFromToday
      ? world.seller('POST', '/api/orders/steps', {
          step: 'dispatch',
          parcels: [{ id: order._id, ...tracking, oldLabel }],
        })
      : world.seller('POST', `${path}/steps`, { step: 'dispatch', ...tracking, oldLabel });

  world.tell(`The packer gives ${parcel.name} to the courier.`);
  if (!parcel.label) insistOnFairLabel(purchase, byHand.collect);
  const isSendable = maySend(purchase, parcel);
  const { refusal } = await send();
  if (!isSendable) return insist(refusal, 'Its slip said not to send it.');
  const overrides = refusal && ifOutdated === 'override';
  if (refusal) {
    const row = (await world.queue('toHandOver', purchase)).find(
      ({ shipmentId }) => shipmentId === parcel.id,
    );
    insist(row.labelOutdated, 'Today shows nothing wrong with that parcel.');
    if (ifOutdated === 'wait') return;
    if (overrides) world.tell('The seller sends it with its old label.');
    else await print(world, purchase, parcel);
    await must(send(overrides || undefined));
  }
  const { printedAt, ...label } = parcel.label ?? byHand;
  world.tell(`  It leaves, to collect ${rupees(label.collect)}.`);
  insist(
    overrides || (isDeepStrictEqual(label, byHand) && label.collect <= unasked),
    `Nothing warned her that its label is out of date. ${purchase.name} owes ${rupees(unasked)}.`,
  );
  const { trackingNumber } = tracking;
  Object.assign(parcel, { place: 'courier', trackingNumber, toCollect: label.collect });
}

/** In the shop, where she pays what the slip says, less what she has told it that she sent. */
async function handOver(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    parcelsOf(world, (each) => each.at('shelf').filter((one) => maySend(each, one))),
  );
  const { claims, payNow } = purchase.order;
  const cash = Math.min(
    amountIn(slipOf(purchase, parcel)),
    claims.length > 0 && !purchase.order.resale ? toPaise(payNow) : Infinity,
  );
  world.tell(`${purchase.name} fetches ${parcel.name} herself, and pays ${rupees(cash)}.`);
  insistOnFairLabel(purchase, cash);
  await must(
    world.seller('POST', `${purchase.path}/steps`, { step: 'deliver', shipmentId: parcel.id }),
  );
  Object.assign(parcel, { place: 'shopper', toCollect: cash, paidAtDoor: cash, heardPaid: cash });
  purchase.spent += cash;
}

export const packer: Person = {
  deeds: {
    print: [
      8,
      (world, pick) => {
        const { purchase, parcel } = pick([
          ...parcelsOf(world, (each) => each.at('shelf')),
          ...withWorkToPack(world).map((each) => ({ purchase: each, parcel: undefined })),
        ]);
        return print(world, purchase, parcel);
      },
    ],
    pack: [36, (world, pick) => pack(world, pick(withWorkToPack(world)), pick)],
    dispatch: [
      60,
      (world, pick) => {
        const { purchase, parcel } = pick(parcelsOf(world, (each) => each.at('shelf')));
        return dispatch(world, purchase, parcel, pick);
      },
    ],
    'hand over in person': [5, handOver],
  },

  async settle(world) {
    for (const purchase of withWorkToPack(world)) await pack(world, purchase, ([first]) => first);
    for (const { purchase, parcel } of parcelsOf(world, (each) => each.at('shelf')))
      if (maySend(purchase, parcel)) await dispatch(world, purchase, parcel, ([first]) => first);
  },

  check(world) {
    for (const { purchase, parcel } of parcelsOf(world, (each) => each.at('courier')))
      if (purchase.shipment(parcel).status === 'in-transit')
        insistOn(`${parcel.name} collects`, purchase.shipment(parcel).collect, parcel.toCollect);
  },
};
