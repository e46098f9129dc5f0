import { toPaise } from '@pallu/rules';
import { ok } from '../../caller';
import { insist, insistOn, rupees } from '../money';
import type { Purchase, Shown } from '../purchase';
import type { Person, Pick } from '../story';
import { must, type World } from '../world';

const pathOf = ({ order }: Purchase) => `/api/customers/${order.customerId}`;
const withCredit = ({ purchases }: World) => purchases.filter(({ wallet }) => wallet.credit > 0);
const owing = (world: World) => withCredit(world).filter(({ order }) => order.payNow > 0);

/** The token of the link that the seller sends her. */
export async function linkFor(world: World, purchase: Purchase): Promise<string | null> {
  const { url } = await ok(world.shop.owner.post(`${pathOf(purchase)}/credit-link`));
  return new URL(url).searchParams.get('token');
}

async function give(world: World, pick: Pick) {
  const [purchase, amount] = [pick(world.purchases), pick([20_000, 100_050, 600_000])];
  world.tell(`The seller gives ${purchase.name} ${rupees(amount)} of store credit.`);
  const gift = { kind: 'goodwill', amount: amount / 100 };
  await must(world.seller('POST', `${pathOf(purchase)}/credit`, gift));
  purchase.wallet.credit += amount;
  world.purse.goodwill += amount;
}

async function payOut(world: World, purchase: Purchase, pick: Pick) {
  const amount = Math.ceil(purchase.wallet.credit * pick([1, 0.5]));
  const method = pick(['upi', 'cash']);
  world.tell(`The seller pays out ${rupees(amount)} of ${purchase.name}'s store credit.`);
  const payout = { kind: 'cash-out', amount: amount / 100, method };
  await must(world.seller('POST', `${pathOf(purchase)}/credit`, payout));
  purchase.wallet.credit -= amount;
  world.purse[method === 'cash' ? 'till' : 'bank'] -= amount;
}

async function spend(world: World, pick: Pick) {
  const purchase = pick(owing(world).filter(({ order }) => order.can.pay || order.can.payBalance));
  const { order: before, wallet, name } = purchase;
  const amount = Math.min(wallet.credit, Math.ceil(toPaise(before.payNow) * pick([1, 0.4])));
  const [who, isSeller] = pick([
    [`${name} pays`, false],
    [`The seller pays for ${name}`, true],
  ] as const);
  world.tell(`${who} ${rupees(amount)} from her store credit.`);
  const use = { amount: amount / 100, token: await linkFor(world, purchase) };
  await must(
    isSeller
      ? world.seller('POST', `${purchase.path}/payments`, { method: 'credit', amount: use.amount })
      : world.shopper(`${purchase.pagePath}/credit`, use),
  );
  purchase.count(amount, before);
  purchase.takeCredit(amount);
}

async function tryAsStranger(world: World, pick: Pick) {
  const { name, pagePath } = pick(owing(world));
  world.tell(`Someone who has only ${name}'s order link tries to spend her store credit.`);
  insist((await world.shopper(`${pagePath}/credit`, { amount: 1 })).refusal, 'The shop lets him.');
}

/** Whoever gives, spends or pays out store credit. The cashier keeps refunds as credit. */
export const credit: Person = {
  deeds: {
    'give store credit': [6, give],
    'spend store credit': [16, spend],
    'pay out store credit': [4, (world, pick) => payOut(world, pick(withCredit(world)), pick)],
    "try another's store credit": [5, tryAsStranger],
  },

  async settle(world) {
    for (const purchase of world.purchases)
      if (purchase.wallet.credit > 0) await payOut(world, purchase, ([first]) => first);
  },

  async check({ shop, wallets }) {
    if ([...wallets.values()].every((wallet) => wallet.credit === 0)) return;
    const holders = await ok(shop.owner.get('/api/customers?credit=true'));
    for (const [id, wallet] of wallets) {
      const shown = holders.find(({ _id }: Shown) => _id === id)?.credit ?? 0;
      insistOn('her store credit is', shown, wallet.credit);
    }
  },
};
