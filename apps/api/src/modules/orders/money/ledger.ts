import { msg } from '@pallu/messages';
import { formatMoney, toRupees } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import type { Flag } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { ONLINE } from '../../site/settings';
import { isResale } from '../destination';
import { marginKeptOf } from '../lines/margin';
import type { OrderDraft, OrderRecord } from '../tables';
import { newPart, type Editor } from '../verbs/editor';
import type { Account, Movement, MovementKind, Provider } from './tables';

const SELLERS_ACCOUNT: Record<Provider, Account> = {
  [ONLINE]: 'gateway',
  upi: 'bank',
  cod: 'bank',
  cash: 'till',
  credit: 'credit',
};

/** The way that each kind runs, unless it undoes another. */
export function routeOf({
  kind,
  provider,
}: Pick<Movement, 'kind' | 'provider'>): [Account, Account] {
  const seller = SELLERS_ACCOUNT[provider];
  const routes: Record<MovementKind, [from: Account, to: Account]> = {
    payment: ['shopper', seller],
    offer: ['shopper', 'offers'],
    goodwill: ['credit', 'goodwill'],
    'cash-out': [seller, 'credit'],
    collection: ['shopper', 'courier'],
    remittance: ['courier', seller],
    'write-off': ['courier', 'lost'],
    refund: [seller, 'shopper'],
    margin: ['margin', 'shopper'],
    payout: [seller, 'margin'],
  };
  return routes[kind];
}

/** Below nought for a row that undoes another. */
export function signedAmountOf(
  movement: Pick<Movement, 'kind' | 'provider' | 'fromAccount' | 'amount'>,
): number {
  return movement.fromAccount === routeOf(movement)[0] ? movement.amount : -movement.amount;
}

/** What stands of the movements that are like this. */
export function movedIn(order: OrderRecord, like: Partial<Movement>): number {
  const wanted = Object.entries(like) as [keyof Movement, unknown][];
  return sum(order.movements, (movement) =>
    wanted.every(([field, value]) => movement[field] === value) ? signedAmountOf(movement) : 0,
  );
}

/** What the shopper has handed over in this way, wherever it is now. */
export function paidBy(order: OrderRecord, provider: Provider): number {
  return (
    movedIn(order, { kind: 'payment', provider }) + movedIn(order, { kind: 'collection', provider })
  );
}

/** What of a reseller's margin has reached the seller. A courier's cash pays for the goods first. */
export function marginEarnedOf(order: OrderRecord): number {
  return Math.max(0, order.margin - order.courierOwes - movedIn(order, { kind: 'write-off' }));
}

/** Her margin is what the door paid above her price, up to what she asked. It follows both, and `postMargin` follows it. */
function deriveMargin(order: OrderDraft): void {
  const price = Math.max(order.total - order.credited, order.uncharged);
  const most = Math.min(marginKeptOf(order), movedIn(order, { kind: 'collection' }));
  order.margin = Math.max(0, Math.min(most, order.paid - order.refunded - price));
  order.paid -= order.margin;
  order.marginDue = marginEarnedOf(order) - movedIn(order, { kind: 'payout' });
}

/** Once a change is complete, so that its steps on the way leave no rows. */
export function postMargin(editor: Editor): void {
  const amount = editor.order.margin - movedIn(editor.order, { kind: 'margin' });
  post(editor, { kind: 'margin', provider: 'cod', amount });
}

/** The order's stored figures, which lists add up, are only ever these sums. */
export function deriveMoney(order: OrderDraft): void {
  if (order.movements.length === 0) return;
  const moved = (kind: MovementKind, like: Partial<Movement> = {}): number =>
    movedIn(order, { kind, ...like });
  order.uncharged = moved('offer');
  order.paid = moved('payment') + moved('collection') + order.uncharged;
  order.refunded = moved('refund');
  order.refunding = sum(order.refunds, ({ status, amount }) => (status === 'pending' ? amount : 0));
  for (const parcel of order.parcels) {
    const own = { shipmentId: parcel.id };
    parcel.courierOwes =
      moved('collection', own) - moved('remittance', own) - moved('write-off', own);
  }
  order.courierOwes = sum(order.parcels, (parcel) => parcel.courierOwes);
  if (isResale(order)) deriveMargin(order);
}

type Entry = Pick<Movement, 'kind' | 'provider' | 'amount'> &
  Partial<Pick<Movement, 'shipmentId' | 'paymentId' | 'reference' | 'customerId'>>;

/** The one way into the ledger. An amount below nought runs the other way. */
export function post(editor: Editor, entry: Entry, carried: Flag = 0): void {
  const { order, actorId } = editor;
  const { kind, provider, amount, shipmentId = null, paymentId = null, reference = '' } = entry;
  if (amount === 0) return;
  const [from, to] = routeOf(entry);
  const [fromAccount, toAccount] = amount > 0 ? [from, to] : [to, from];
  const movement = { kind, provider, fromAccount, toAccount, shipmentId, paymentId, reference };
  editor.edit(() =>
    order.movements.push({
      ...newPart(editor),
      ...movement,
      customerId: entry.customerId ?? null,
      amount: Math.abs(amount),
      actorId,
      carried,
    }),
  );

  const inRupees = (paise: number): string => formatMoney(toRupees(paise));
  if (order.parcels.some(({ courierOwes }) => courierOwes < 0))
    throw conflict(
      'already_remitted',
      msg(
        'You have already received {amount} for this parcel. If that is a mistake, remove that payment first.',
        { amount: inRupees(movedIn(order, { kind: 'remittance', shipmentId })) },
      ),
    );
  if (order.refunded > order.paid - order.uncharged)
    throw conflict(
      'already_refunded',
      msg(
        'You have refunded {refunded} on this order, so the customer cannot have paid less than that.',
        { refunded: inRupees(order.refunded) },
      ),
    );
}

/** Undoes on one order what stands of each payment and refund, and posts it on the other. Neither has a parcel out. */
export function carryMoney(from: Editor, to: Editor): void {
  // Payments before refunds, and the other way round to undo, so that no more is ever refunded than paid.
  const entries = (['payment', 'offer', 'refund'] as const).flatMap((kind) => {
    const movements = from.order.movements.filter((movement) => movement.kind === kind);
    const alike = groupBy(movements, (each) =>
      [each.provider, each.paymentId, each.customerId].join(),
    );
    return [...alike.values()].flatMap((own) =>
      own.slice(0, 1).map((first) => ({ ...first, amount: sum(own, signedAmountOf) })),
    );
  });
  for (const entry of entries.toReversed()) post(from, { ...entry, amount: -entry.amount }, 1);
  for (const entry of entries) post(to, entry, 1);
}
