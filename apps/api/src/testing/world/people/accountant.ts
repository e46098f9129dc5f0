import { ledgerFaults } from '../../../modules/orders';
import { ok } from '../../caller';
import { staleTotals } from '../../earnings';
import { netOf } from '../../orders';
import { insist, insistOn, rupees, sum } from '../money';
import { cashOutOn, heardOwed, type Shown } from '../purchase';
import type { Person } from '../story';
import { OPENING_STOCK, type World } from '../world';
import { soldAtStall } from './stall';

async function countStock(world: World) {
  const { shop, goods, purchases } = world;
  const products = await ok(shop.guest.get(`/api/products?ids=${goods.map(({ id }) => id)}`));
  for (const good of goods) {
    const away =
      soldAtStall(world, good) +
      sum(
        purchases.filter(({ isOff }) => !isOff),
        ({ bill, restocked }) =>
          sum(bill.lines, (line) => (line.good === good ? line.quantity : 0)) -
          sum(restocked, ({ line, quantity }) => (line.good === good ? quantity : 0)),
      );
    const { stock } = products.find(({ _id }: Shown) => _id === good.id);
    insist(
      stock === OPENING_STOCK - away,
      `The shop offers ${stock} of the ${good.name}, and there are ${OPENING_STOCK - away}.`,
    );
  }
}

/** Each account holds what the world's does, as far as the shop has been told. */
async function auditLedger(world: World) {
  const { shop, purchases, purse, reseller } = world;
  const [fault] = await ledgerFaults(shop.db);
  insist(!fault, fault);
  if (purchases.length === 0) return;
  const movements = await shop.db
    .selectFrom('moneyMovements')
    .selectAll()
    .where((eb) =>
      eb(
        'orderId',
        'in',
        purchases.map(({ order }) => order._id),
      ).or(
        // Credit that was given or paid out since this story began.
        eb('orderId', 'is', null).and('id', '>', world.addOn.id),
      ),
    )
    .execute();
  const untold = (account: string) =>
    sum(
      purchases,
      ({ transfers, mistakes }) =>
        sum(transfers, ({ amount, recordedAs }) =>
          account === 'bank' && !recordedAs ? amount : 0,
        ) - sum(mistakes, (mistake) => (mistake.account === account ? mistake.amount : 0)),
    );
  const delivered = purchases.flatMap((purchase) => purchase.markedAs('delivered'));
  const accounts = {
    ...purse,
    credit: -sum([...world.wallets.values()], (wallet) => wallet.credit),
    courier: sum(delivered, heardOwed),
    lost: sum(delivered, ({ writtenOff }) => writtenOff),
    shopper: sum(purchases, (each) => each.refunded - each.heardPaid + each.marginCollected),
    margin: (reseller?.paid ?? 0) - sum(purchases, (each) => each.marginCollected),
  };
  for (const [account, truth] of Object.entries(accounts)) {
    const held = sum(
      movements,
      ({ fromAccount, toAccount, amount }) =>
        amount * (Number(toAccount === account) - Number(fromAccount === account)),
    );
    insistOn(`its ${account} account holds`, held / 100, truth - untold(account));
  }
}

/** Once nobody has anything left to do. */
export async function closeBooks(world: World): Promise<void> {
  const { purchases, purse } = world;
  await countStock(world);
  for (const purchase of purchases) {
    const { name, order, shownPrice } = purchase;
    // What a reseller's buyer paid above the price is the reseller's.
    const spent = purchase.spent - purchase.marginCollected;
    insist(
      purchase.isOff || ['delivered', 'returned'].includes(order.status),
      `Nobody can do any more, and ${name}'s order is still ${order.status}.`,
    );
    insist(
      spent === shownPrice,
      `${name} is out of pocket by ${rupees(spent)}, and what she kept costs ${rupees(shownPrice)}.`,
    );
    const billed = netOf(order.documents);
    insist(billed === spent, `${name} paid ${rupees(spent)}, and was billed ${rupees(billed)}.`);
    insist(order.courierOwes === 0 && order.balance === 0, `${name}'s order is not settled.`);
  }
  const parcels = purchases.flatMap((purchase) => purchase.parcels);
  const margins = sum(purchases, (each) => each.marginCollected) - (world.reseller?.paid ?? 0);
  const has = purse.bank + purse.till + purse.gateway + purse.goodwill - margins;
  const debts = sum(parcels, (parcel) => cashOutOn(parcel) + parcel.writtenOff);
  const billed = sum(purchases, ({ order }) => netOf(order.documents));
  insist(
    has + debts === billed,
    `The seller has ${rupees(has)} and bad debts of ${rupees(debts)}, but has billed ${rupees(billed)}.`,
  );
}

/** Does nothing but look. */
export const accountant: Person = {
  deeds: {},

  async check(world) {
    await auditLedger(world);
    const [stale] = await staleTotals(
      world.shop.db,
      world.purchases.map(({ order }) => order._id),
    );
    insist(!stale, `Reports is out of date: ${stale}`);
    for (const { name, order, shownPrice } of world.purchases) {
      const billed = netOf(order.documents);
      const isAllPacked = order.parcels.every(({ shipmentId }: Shown) => shipmentId);
      insist(
        isAllPacked ? billed === shownPrice : billed <= shownPrice,
        `${name}'s bills come to ${rupees(billed)}, and her page to ${rupees(shownPrice)}.`,
      );
    }
  },
};
