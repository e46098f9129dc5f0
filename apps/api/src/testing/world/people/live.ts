import { ok } from '../../caller';
import type { Good, Line } from '../bill';
import { insist, rupees, sum } from '../money';
import { Purchase, type Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, type World } from '../world';
import { addToBill } from './buying';
import { paysUsual } from './merging';

/** Someone who has asked for the one saree of a live. */
interface Asker {
  id: string;
  /** The order that she had then, for her name and address. */
  known: Purchase;
  line?: Line;
  hasLeft?: boolean;
  /** The order that her saree joined had an agreed price for shipping. */
  hadOwnShipping?: boolean;
}

const lives = new WeakMap<World, { path: string; saree: Good; askers: Asker[] }>();

async function liveOf(world: World) {
  const { shop } = world;
  if (lives.has(world)) return lives.get(world);
  const { _id: id } = await shop.addProduct({
    name: 'live saree',
    price: 1999,
    hsn: '5007',
    stock: 1,
  });
  const { _id } = await ok(shop.owner.post('/api/lives', { productIds: [id] }));
  await ok(shop.owner.patch(`/api/lives/${_id}`, { holdHours: 1 }));
  const saree = { id, name: 'live saree', price: 1999_00, least: 1 };
  return lives.set(world, { path: `/api/lives/${_id}/claims`, saree, askers: [] }).get(world);
}

async function ask(world: World, pick: Pick) {
  const few = world.purchases.length < 4 ? world.purchases : [];
  const known = pick(few.filter(({ isAbroad, order }) => !isAbroad && !order.resale));
  const { path, askers } = await liveOf(world);
  world.tell(`${known.name} asks for the saree in a live.`);
  const buyer = { name: known.name, phone: known.order.phone };
  const { _id: id } = await must(world.seller('POST', path, { number: 1, buyer }));
  if (askers.every((each) => each.id !== id)) askers.push({ id, known });
}

const holderOf = ({ purchases }: World, line: Line) =>
  purchases.find(({ bill }) => bill.lines.includes(line));

async function cancel(world: World, pick: Pick) {
  const { path, askers = [] } = lives.get(world) ?? {};
  const isHere = (line: Line) => {
    const purchase = holderOf(world, line);
    return !purchase.isOff && purchase.unsent(line) > 0 && !purchase.hasLeft;
  };
  const asker = pick(askers.filter(({ line, hasLeft }) => !hasLeft && (!line || isHere(line))));
  world.tell(`The seller cancels ${asker.known.name}'s claim.`);
  asker.hasLeft = !(await world.seller('DELETE', `${path}/${asker.id}`)).refusal;
}

/** Shipping that was the published price stays so. */
function rewrite(world: World, purchase: Purchase, edit: () => void) {
  const { bill, order } = purchase;
  const wasUsual = bill.lines.length === 0 || paysUsual(world, purchase);
  bill.isEdited = bill.lines.length > 0;
  edit();
  if (wasUsual) bill.shipping = world.shippingTo(order.address, bill.goods);
}

async function take(world: World, asker: Asker, saree: Good, orderId: string) {
  const { name, order } = asker.known;
  let purchase = world.purchases.find((each) => each.order._id === orderId);
  if (!purchase) {
    const { address } = order;
    const shown = await ok(world.shop.owner.patch(`/api/orders/${orderId}`, { address }));
    world.add((purchase = new Purchase(name, shown, world.rules)));
  }
  insist(purchase.name === name, `${name}'s saree is on ${purchase.name}'s order.`);
  asker.hadOwnShipping = purchase.bill.lines.length > 0 && !paysUsual(world, purchase);
  rewrite(world, purchase, () => {
    asker.line = addToBill(world, purchase, { good: saree, quantity: 1, hasAddOn: false });
  });
  world.tell(
    `  ${name} gets the live saree, and her order comes to ${rupees(purchase.shownPrice)}.`,
  );
}

/** Buyers who want one saree, which passes between them whenever an order lets it go. */
export const live: Person = {
  deeds: { 'ask in a live': [5, ask], 'cancel a claim': [4, cancel] },

  async check(world) {
    const { path, saree, askers } = lives.get(world) ?? {};
    if (!path) return;
    await world.look();
    const claims = await ok(world.shop.owner.get(path));
    const claimOf = ({ id }: Asker) => claims.find(({ _id }: Shown) => _id === id);
    for (const asker of askers) {
      const [{ status, orderId }, { line }] = [claimOf(asker), asker];
      const purchase = line && holderOf(world, line);
      if (status === 'booked' && !line) {
        const ahead = askers.slice(0, askers.indexOf(asker));
        insist(
          ahead.every((each) => each.line ?? each.hasLeft),
          'She has jumped the queue.',
        );
        await take(world, asker, saree, orderId);
      } else if (status !== 'booked' && line?.quantity > 0 && !purchase.isOff) {
        insist(asker.hasLeft || status === 'expired', 'Nobody cancelled that claim.');
        const { bill } = purchase;
        const { shipping } = bill;
        rewrite(world, purchase, () => bill.settingOff(() => bill.remove(line, 1)));
        if (askers.some((each) => each.hadOwnShipping && bill.lines.includes(each.line)))
          bill.shipping = shipping;
      }
    }

    const away = sum(
      world.purchases.filter(({ isOff }) => !isOff),
      ({ bill, restocked }) =>
        sum(bill.lines, (line) => (line.good === saree ? line.quantity : 0)) -
        sum(restocked, ({ line }) => Number(line.good === saree)),
    );
    const { stock } = await ok(world.shop.guest.get(`/api/products/${saree.id}`));
    insist(stock + away === 1, `There is one live saree: ${away} are sold and ${stock} on sale.`);
    const waits = askers.some(({ line, hasLeft }) => !line && !hasLeft);
    insist(!waits || stock === 0, 'It is on sale while someone waits for it.');
  },
};
