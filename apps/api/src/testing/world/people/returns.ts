import { toPaise } from '@pallu/rules';
import type { Line } from '../bill';
import { insistOn } from '../money';
import type { Exchange, Parcel, Purchase, Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, type World } from '../world';
import { addToBill, cartItemOf, pickItem, wordItem, wordQuantity } from './buying';
import { putRight } from './corrections';
import { mark, payAtDoor } from './courier';
import { parcelsOf } from './packer';

type Portion = { line: Line; quantity: number };

async function takeBack(world: World, purchase: Purchase, portions: Portion[], how: Shown = {}) {
  const { restock = true, ...where } = how;
  const lines = portions.map(({ line, quantity }) => ({ lineId: line.id, quantity, restock }));
  await must(world.seller('POST', `${purchase.path}/returns`, { lines, ...where }));
  if (restock) purchase.restocked.push(...portions);
}

const credit = ({ bill }: Purchase, portions: Portion[]) =>
  bill.settingOff(() => {
    for (const { line, quantity } of portions) line.givenBack += quantity;
  });

async function receiveRefused(world: World, purchase: Purchase, parcel: Parcel) {
  await putRight(world, purchase);
  world.tell(`${parcel.name} comes back, and the seller puts its pieces on sale.`);
  const portions = [...parcel.holds].map(([line, quantity]) => ({ line, quantity }));
  await takeBack(world, purchase, portions);
  parcel.place = 'back';
  if (!parcel.refusedUnpaid) credit(purchase, portions);
}

/** The shop takes a piece to be from a refused parcel if it can be, so the seller deals with those first. */
async function tidyUp(world: World, purchase: Purchase) {
  await putRight(world, purchase);
  for (const parcel of purchase.at('coming back')) await receiveRefused(world, purchase, parcel);
}

function pickFromHome({ purchases }: World, pick: Pick) {
  const { purchase, line } = pick(
    purchases.flatMap((each) =>
      each.bill.pieces
        .filter((one) => each.atHome(one) > 0)
        .map((one) => ({ purchase: each, line: one })),
    ),
  );
  const quantity = pick([purchase.atHome(line), line.good.least]);
  return { purchase, line, quantity, words: wordQuantity(line.good, quantity) };
}

async function sendBack(world: World, pick: Pick) {
  const { purchase, line, quantity, words } = pickFromHome(world, pick);
  const restock = pick([true, true, false]);
  const addOns = pick([[], purchase.bill.addOnsOf(line)]);
  // The shop would take it for the piece that an exchange is waiting for.
  if (purchase.exchanges.some((each) => each.line === line && each.awaited > 0)) return;
  await tidyUp(world, purchase);
  world.tell(
    `${purchase.name} returns ${words}${addOns.length > 0 ? ' with its stitching' : ''}${restock ? '' : ', damaged'}.`,
  );
  const portions = [line, ...addOns].map((each) => ({ line: each, quantity }));
  await takeBack(world, purchase, portions, { restock });
  credit(purchase, portions);
}

/** The courier rings the seller, and takes the piece's price off the label. */
async function handBackAtDoor(world: World, pick: Pick) {
  const { purchase, parcel } = pick(
    parcelsOf(world, (each) => each.at('courier').filter(({ toCollect }) => toCollect > 0)),
  );
  const line = pick([...parcel.holds.keys()]);
  const quantity = pick([parcel.holds.get(line) ?? 0, line.good.least]);
  await putRight(world, purchase);
  world.tell(
    `${purchase.name} opens ${parcel.name} and hands back ${wordQuantity(line.good, quantity)}.`,
  );
  await must(mark(world, purchase, parcel, 'deliver'));
  const [before, isOwing] = [
    purchase.shownPrice + purchase.shownMargin,
    toPaise(purchase.order.balance) + parcel.toCollect > 0,
  ];
  await takeBack(world, purchase, [{ line, quantity }], { atDoor: true, shipmentId: parcel.id });
  if (parcel.holds.size === 1 && quantity === parcel.holds.get(line)) {
    // To keep nothing of it is to refuse it.
    Object.assign(parcel, { place: 'back', refusedUnpaid: isOwing, heardPaid: 0 });
    return isOwing ? undefined : credit(purchase, [{ line, quantity }]);
  }
  credit(purchase, [{ line, quantity }]);
  const cash = Math.max(
    0,
    parcel.toCollect - (before - purchase.shownPrice - purchase.shownMargin),
  );
  payAtDoor(world, purchase, parcel, cash);
  parcel.toCollect = parcel.heardPaid = cash;
  const { collected } = purchase.order.parcels.find(
    ({ shipmentId }: Shown) => shipmentId === parcel.id,
  );
  insistOn(`she paid for ${parcel.name}`, collected, cash);
}

async function exchange(world: World, pick: Pick) {
  const { purchase, line, quantity, words } = pickFromHome(world, pick);
  const item = pickItem(world, pick);
  const [timing, terms] = pick([
    ['which she has brought', {}],
    ['to be sent once hers is back', { awaitReturn: true }],
    ['to be sent at once', { awaitReturn: true, shipFirst: true }],
  ] as [string, Shown][]);
  await tidyUp(world, purchase);
  world.tell(
    terms.awaitReturn
      ? `${purchase.name} exchanges ${words} for ${wordItem(item)}, ${timing}.`
      : `${purchase.name} exchanges ${words}, ${timing}, for ${wordItem(item)}.`,
  );
  const { amendments } = await must(
    world.seller('POST', `${purchase.path}/amendments`, {
      returns: [{ lineId: line.id, quantity, restock: true }],
      add: [cartItemOf(world, item)],
      ...terms,
    }),
  );
  const { bill } = purchase;
  const setOff = credit(purchase, [{ line, quantity }]);
  if (!terms.awaitReturn) purchase.restocked.push({ line, quantity });
  const replacement = addToBill(world, purchase, item);
  // Another of the same keeps its share of the discount.
  for (const added of [replacement, ...bill.addOnsOf(replacement)]) {
    const old = [line, ...bill.addOnsOf(line)].find(({ good }) => good === added.good);
    if (!old) continue;
    added.offer = old.offer ?? added.offer;
    for (const figure of ['discount', 'offerShare'] as const)
      added[figure] = (old[figure] * added.quantity) / old.quantity;
  }
  replacement.margin = (line.margin * quantity) / line.quantity;
  bill.countForOffer(true, replacement);
  bill.isEdited = true;
  const awaited = terms.awaitReturn ? quantity : 0;
  purchase.exchanges.push({ id: amendments.at(-1)._id, line, awaited, replacement, setOff });
}

async function receiveAwaited(world: World, purchase: Purchase, { line }: Exchange) {
  await tidyUp(world, purchase);
  const oldest = purchase.exchanges.find((each) => each.line === line && each.awaited > 0);
  const quantity = oldest.awaited;
  world.tell(`${wordQuantity(line.good, quantity)} comes back from ${purchase.name}'s exchange.`);
  await takeBack(world, purchase, [{ line, quantity }]);
  oldest.awaited = 0;
}

async function withdraw(world: World, pick: Pick) {
  const { purchase, one } = pick(
    exchangesThat(world, ({ id }, { order }) =>
      order.amendments.some(({ _id, withdrawable }: Shown) => _id === id && withdrawable),
    ),
  );
  world.tell(`The seller calls off the exchange of ${purchase.name}'s ${one.line.good.name}.`);
  await must(world.seller('DELETE', `${purchase.path}/amendments/${one.id}`));
  purchase.bill.remove(one.replacement, purchase.unsent(one.replacement));
  one.line.givenBack -= one.awaited;
  if (one.awaited > 0) purchase.bill.refundedAhead += one.setOff;
  one.awaited = 0;
}

const exchangesThat = ({ purchases }: World, isChosen: (one: Exchange, of: Purchase) => unknown) =>
  purchases.flatMap((purchase) =>
    purchase.exchanges.filter((one) => isChosen(one, purchase)).map((one) => ({ purchase, one })),
  );

const awaited = (world: World) => exchangesThat(world, (one) => one.awaited > 0);
const comingBack = (world: World) => parcelsOf(world, (each) => each.at('coming back'));

/** The shopper and the seller, when goods go the other way. */
export const returns: Person = {
  deeds: {
    return: [10, sendBack],
    'hand back at the door': [9, handBackAtDoor],
    exchange: [9, exchange],
    'receive an exchange': [
      12,
      (world, pick) => {
        const { purchase, one } = pick(awaited(world));
        return receiveAwaited(world, purchase, one);
      },
    ],
    'call off an exchange': [12, withdraw],
    'receive a refused parcel': [
      12,
      (world, pick) => {
        const { purchase, parcel } = pick(comingBack(world));
        return receiveRefused(world, purchase, parcel);
      },
    ],
  },

  async settle(world) {
    for (const purchase of world.purchases) await tidyUp(world, purchase);
    for (const { purchase, one } of awaited(world)) await receiveAwaited(world, purchase, one);
  },
};
