import { api, isRefusal, isSignedOut } from './client';
import { storedWishlist, unsentWishes } from './personal';
import { recheckIfSignedOut, storedUser } from './session';
import { oneAtATime } from './syncing';

const inTurn = oneAtATime();

/** Takes the server's list, under the changes that its answer does not account for. */
async function adopt(
  call: () => Promise<{ wishlist: string[] }>,
  sent: Record<string, boolean>,
): Promise<void> {
  const userId = storedUser.get()?._id;
  if (!userId) return;
  const { wishlist } = await call();
  if (storedUser.get()?._id !== userId) return;
  const waiting = Object.fromEntries(
    Object.entries(unsentWishes.get()).filter(([id, wanted]) => sent[id] !== wanted),
  );
  unsentWishes.set(waiting);
  storedWishlist.set(
    [...new Set([...wishlist, ...Object.keys(waiting)])].filter((id) => waiting[id] ?? true),
  );
}

/** Sends what is waiting, with calls that are safe to repeat. False if the server was not reached. */
export function syncWishlist(): Promise<boolean> {
  return inTurn(async () => {
    const waiting = unsentWishes.get();
    const added = Object.keys(waiting).filter((id) => waiting[id]);
    try {
      for (const id of Object.keys(waiting).filter((each) => !waiting[each])) {
        await adopt(() => api().wishlist.remove(id), { [id]: false });
      }
      await adopt(
        () => (added.length > 0 ? api().wishlist.merge(added) : api().wishlist.get()),
        waiting,
      );
      return true;
    } catch (error) {
      console.warn(error);
      recheckIfSignedOut(error);
      // What is refused once would be refused for ever.
      if (isRefusal(error) && !isSignedOut(error)) unsentWishes.clear();
      return false;
    }
  });
}

/** Changes the device's list, and returns whether the product is now on it. */
export function toggleWish(id: string): boolean {
  const others = storedWishlist.get().filter((each) => each !== id);
  const added = others.length === storedWishlist.get().length;
  storedWishlist.set(added ? [...others, id] : others);
  // A guest who thinks again must not remove the piece from the account's list.
  const { [id]: _former, ...waiting } = unsentWishes.get();
  unsentWishes.set(added || storedUser.get() ? { ...waiting, [id]: added } : waiting);
  return added;
}
