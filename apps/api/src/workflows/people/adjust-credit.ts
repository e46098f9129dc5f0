import { msg } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import { changeKey, formatPaise, postCredit } from '../../modules/orders';
import { recordActivity } from '../../modules/people/activity';
import {
  creditMovementsOf,
  creditOf,
  getCustomer,
  isUndoable,
  type CreditChange,
} from '../../modules/people/customers';
import type { Tx } from '../../platform/db';
import type { Sender } from '../../platform/http';
import { creditShort } from '../orders/store-credit';

/** Gives goodwill, or records that credit was paid out. */
export async function adjustCredit(
  tx: Tx,
  { actorId, key }: Sender,
  anyId: string,
  request: CreditChange,
): Promise<void> {
  const { id: customerId } = await getCustomer(tx, anyId, { lock: true });
  if (await changeKey('own-credit', anyId, key, request).claim(tx, customerId)) return;
  const [amount, left] = [toPaise(request.amount), await creditOf(tx, customerId)];
  const isGift = request.kind === 'goodwill';
  if (!isGift && amount > left) throw creditShort(left);
  const provider = isGift ? 'credit' : request.method;
  await postCredit(tx, { kind: request.kind, provider, customerId, amount, actorId });
  const words = isGift
    ? msg('Gave {amount} of store credit', { amount: formatPaise(amount) })
    : msg('Paid out {amount} of store credit', { amount: formatPaise(amount) });
  await recordActivity(tx, actorId, 'refund', words, { subjectId: customerId, detail: '' });
}

/** Goodwill is taken back only as far as she has credit left. A repeat does nothing. */
export async function undoAdjustment(
  tx: Tx,
  { actorId }: Sender,
  anyId: string,
  entryId: string,
): Promise<void> {
  const { id } = await getCustomer(tx, anyId, { lock: true });
  const movements = await creditMovementsOf(tx, id);
  const entry = movements.find((each) => each.id === entryId);
  if (!entry || !isUndoable(entry, movements)) return;
  const kind = entry.kind === 'goodwill' ? 'goodwill' : 'cash-out';
  const amount = Math.min(entry.amount, kind === 'goodwill' ? await creditOf(tx, id) : Infinity);
  if (amount === 0) throw creditShort(0);
  const undoing = { kind, provider: entry.provider, amount: -amount, reference: entryId } as const;
  await postCredit(tx, { ...undoing, customerId: entry.customerId ?? id, actorId });
  const words = msg('Undid {amount} of store credit', { amount: formatPaise(amount) });
  await recordActivity(tx, actorId, 'refund', words, { subjectId: id, detail: '' });
}
