import { say } from '@pallu/messages';
import { toPaise, wordDeal } from '@pallu/rules';
import { ok } from '../../caller';
import type { Person, Pick } from '../story';
import type { World } from '../world';

const DEALS = [
  { quantity: 2, percent: 10, price: 0 },
  { quantity: 3, percent: 0, price: 5999 },
  { quantity: 2, percent: 0, price: 2999.5 },
  { quantity: 3, percent: 12.5, price: 0 },
];

async function start(world: World, pick: Pick) {
  const deal = pick(world.offer ? [] : DEALS);
  const goods = pick([world.goods, world.goods.slice(0, 2)]);
  world.tell(`The seller offers "${say(wordDeal(deal))}" on ${goods.map(({ name }) => name)}.`);
  const days = { startsOn: '2026-11-01', endsOn: '2027-12-31' };
  const productIds = goods.map(({ id }) => id);
  const { _id: id } = await ok(
    world.shop.owner.post('/api/sales', { name: 'Festive', ...deal, ...days, productIds }),
  );
  world.offer = { ...deal, id, goods, price: toPaise(deal.price) };
}

async function end(world: World, pick: Pick) {
  const offer = pick(world.offer && !world.offer.hasEnded ? [world.offer] : []);
  pick(world.purchases.filter(({ bill }) => bill.lines.some((line) => line.offerShare > 0)));
  world.tell('The seller ends her offer.');
  await ok(world.shop.owner.delete(`/api/sales/${offer.id}`));
  offer.hasEnded = true;
}

/** The seller, at her offers by quantity. */
export const offers: Person = {
  deeds: { 'start an offer': [2, start], 'end the offer': [8, end] },
};
