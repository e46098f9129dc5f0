import { t } from '@pallu/messages';
import { formatQuantity } from '@pallu/rules';
import type { CartLine } from '@pallu/sdk';
import { toast } from '@pallu/ui';
import {
  addUp,
  type ChosenAddOn,
  fromServer,
  type Item,
  keyOf,
  reconcile,
  toRequest,
  withItem,
} from './cart-items';
import { api, isRefusal, isSignedOut } from './client';
import { buyingNow, leftUnheard, orderAttempt, pendingOrder, storedCart } from './personal';
import { recheckIfSignedOut, signInEnded, storedUser } from './session';
import { oneAtATime } from './syncing';

/** For a toast that has much to say. */
export const READING_TIME = 15_000;
const inTurn = oneAtATime();

type Call = () => Promise<{ cart: CartLine[] }>;

function current(item: Item): Item | undefined {
  return storedCart.get().find((each) => keyOf(each) === keyOf(item));
}

async function adopt(call: Call, sent: Item[]): Promise<void> {
  const userId = storedUser.get()?._id;
  if (!userId) return;
  const { cart } = await call();
  if (storedUser.get()?._id === userId)
    storedCart.set(reconcile(storedCart.get(), cart.map(fromServer), sent));
}

function noteFailure(error: unknown): void {
  console.warn(error);
  recheckIfSignedOut(error);
}

/** A refusal is shown and rolled back. Any other failure leaves the change to be sent again. */
async function send(call: Call, sent: Item[]): Promise<boolean> {
  try {
    await adopt(call, sent);
  } catch (error) {
    if (isRefusal(error) && !isSignedOut(error)) {
      toast.error(error.message);
      await adopt(() => api().cart.get(), sent).catch(noteFailure);
      return false;
    }
    noteFailure(error);
  }
  return true;
}

/** Says what a line's quantity should be, in a way that is safe to say twice. */
function restate(item: Item): ReturnType<Call> {
  const lineId = current(item)?.lineId;
  if (item.quantity === 0) return lineId ? api().cart.remove(lineId) : api().cart.get();
  return lineId
    ? api().cart.set({ lineId, quantity: item.quantity })
    : api().cart.merge([toRequest(item)]);
}

/** Shows a change at once, then tells the server if the shopper is signed in. False if it was refused. */
function change(changed: Item[], call: Call): Promise<boolean> {
  const unsent = storedUser.get() ? true : undefined;
  storedCart.set(
    changed.reduce((items, item) => withItem(items, { ...item, unsent }), storedCart.get()),
  );
  return unsent ? inTurn(() => send(call, changed)) : Promise.resolve(true);
}

/** Once an unanswered order's lines have left the cart, choosing them again means a new order. */
function forgetAbandonedOrder(): void {
  const inCart = storedCart
    .get()
    .filter(({ quantity }) => quantity > 0)
    .map(keyOf);
  const alone = buyingNow.get().map(({ variantId }) => variantId);
  const isWanted = orderAttempt
    .get()
    ?.tries.some(
      ({ lines, request }) =>
        lines.some((line) => inCart.includes(line)) ||
        request.cartItems.some(({ variantId = '' }) => alone.includes(variantId)),
    );
  if (!isWanted) orderAttempt.clear();
}

export function addItem(added: Item): Promise<boolean> {
  forgetAbandonedOrder();
  signInEnded.clear();
  const former = current(added);
  const item = {
    ...added,
    lineId: former?.lineId,
    quantity: addUp(former?.quantity ?? 0, added.quantity),
  };
  const { id: productId, ...line } = toRequest(added);
  // Adding is relative, so it needs the server to hold what the device does.
  const inStep = !former || (former.lineId && !former.unsent);
  // A sync that was under way may have sent it before its turn comes.
  return change([item], () =>
    inStep && current(item)?.unsent ? api().cart.add({ productId, ...line }) : restate(item),
  );
}

/** Nought or less removes the line. */
export function setQuantity(item: Item, quantity: number): Promise<boolean> {
  const changed = { ...item, quantity: Math.max(0, quantity) };
  return change([changed], () => restate(changed));
}

export async function setAddOns(item: Item, addOns: ChosenAddOn[]): Promise<boolean> {
  const changed = { ...item, addOns, lineId: undefined };
  if (keyOf(changed) === keyOf(item)) return true;
  return (await Promise.all([setQuantity(item, 0), addItem(changed)]))[1];
}

/** Says what a merge could not keep of the device's cart and of the account's. */
function tellOfLosses(gathered: Item[], saved: Item[]): void {
  const cart = storedCart.get();
  const losses = [...gathered, ...saved].flatMap((item) => {
    const left = current(item)?.quantity ?? 0;
    if (left >= item.quantity) return [];
    if (
      !gathered.includes(item) &&
      cart.some((each) => each.variantId === item.variantId && keyOf(each) !== keyOf(item))
    )
      return t('{name} is now as you last chose it, in place of your earlier choice.', {
        name: item.name,
      });
    return left > 0
      ? t('Only {left} of {name} could be kept.', {
          left: formatQuantity(left, item.unit),
          name: item.name,
        })
      : t('{name} is no longer available, and has left your cart.', { name: item.name });
  });
  if (losses.length > 0) toast([...new Set(losses)].join(' '), { duration: READING_TIME });
}

export function clearCart(): Promise<boolean> {
  return change(
    storedCart.get().map((item) => ({ ...item, quantity: 0 })),
    () => api().cart.clear(),
  );
}

/** Merges what was gathered as a guest, replays what was not sent, and takes the server's cart. */
export function syncCart(): Promise<void> {
  return inTurn(async () => {
    // What the shopper's unpaid order holds reads as sold, and a merge would drop it. It waits on the device.
    const held = pendingOrder.get()?.lines ?? [];
    const gathered = storedCart
      .get()
      .filter((item) => !item.lineId && !item.unsent && !held.includes(keyOf(item)));
    const saved = gathered.length > 0 ? (await api().cart.get()).cart.map(fromServer) : [];
    await adopt(
      () => (gathered.length > 0 ? api().cart.merge(gathered.map(toRequest)) : api().cart.get()),
      gathered,
    );
    if (!storedUser.get()) return;
    const gone = leftUnheard.get().filter((key) => !gathered.some((item) => keyOf(item) === key));
    tellOfLosses(
      gathered,
      saved.filter((item) => !gone.includes(keyOf(item))),
    );
    storedCart.set(
      storedCart
        .get()
        .map((item) =>
          gone.includes(keyOf(item)) ? { ...item, quantity: 0, unsent: true } : item,
        ),
    );
    leftUnheard.clear();
    for (const item of storedCart.get().filter(({ unsent }) => unsent))
      await send(() => restate(item), [item]);
  }).catch(noteFailure);
}
