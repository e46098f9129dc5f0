import { toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { netOf } from '../../orders';
import { insist, insistOn, rupees } from '../money';
import type { Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, newNumber, type World } from '../world';

interface Sale {
  key: string;
  cash: number;
  orderId?: string;
}

/** What the seller's phone knows at an exhibition. She has taken three of the shop's dupattas. */
interface Stall {
  path: string;
  piece: Shown;
  sales: Sale[];
  isClosed: boolean;
}

const TAKEN = 3;
const stalls = new WeakMap<World, Stall>();
const dupattaOf = ({ goods }: World) => goods[2];
const stallOf = (world: World, pick: Pick) => pick([stalls.get(world)].filter(Boolean));

async function open(world: World) {
  if (stalls.has(world)) return;
  world.tell('The seller takes three dupattas to a stall.');
  const cartItems = [{ id: dupattaOf(world).id, quantity: TAKEN }];
  const { _id, pieces } = await must(world.seller('POST', '/api/stalls', { cartItems }));
  stalls.set(world, { path: `/api/stalls/${_id}`, piece: pieces[0], sales: [], isClosed: false });
}

/** With no signal, she does not hear that it has been closed. */
async function sell(world: World, pick: Pick) {
  const { piece, sales } = stallOf(world, pick);
  if (sales.length === TAKEN) return;
  const cash = toPaise(piece.price) - pick([0, 50_00]);
  world.tell(`With no signal, she sells one for ${rupees(cash)}.`);
  sales.push({ key: newNumber(), cash });
}

async function send(world: World, { path, piece, sales }: Stall) {
  world.tell(
    'The signal returns, and her phone sends each sale, even those that it has sent before.',
  );
  for (const sale of sales) {
    const items = [{ variantId: piece.variantId, quantity: 1 }];
    const body = { items, cash: sale.cash / 100, soldAt: '2026-11-30T10:00:00Z' };
    const order = await ok(
      world.shop.owner.with({ 'idempotency-key': sale.key }).post(`${path}/sales`, body),
    );
    insist((sale.orderId ??= order._id) === order._id, 'One sale has become two orders.');
    insistOn('she took at the stall', order.paid, sale.cash);
    // The phone's price stands, unless the tax on top has gone since.
    insist(
      netOf(order.documents) - toPaise(order.balance) === sale.cash,
      'Its bill is for another amount.',
    );
    insist(order.status === 'delivered' && order.balance <= 0, 'That sale is not finished.');
  }
}

async function close(world: World, stall: Stall) {
  if (stall.isClosed) return;
  world.tell('The owner closes the stall.');
  await must(world.seller('POST', `${stall.path}/close`));
  stall.isClosed = true;
}

/** How many of a good have left the shop by way of the stall, once all is settled. */
export const soldAtStall = (world: World, good: unknown) =>
  good === dupattaOf(world) ? (stalls.get(world)?.sales.length ?? 0) : 0;

export const stall: Person = {
  deeds: {
    'open a stall': [1, open],
    'sell at the stall': [5, sell],
    "send the stall's sales": [1, (world, pick) => send(world, stallOf(world, pick))],
    'close the stall': [2, (world, pick) => close(world, stallOf(world, pick))],
  },

  async settle(world) {
    const own = stalls.get(world);
    if (own?.sales.some(({ orderId }) => !orderId)) await send(world, own);
    if (own) await close(world, own);
  },
};
