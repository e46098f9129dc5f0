import type { User } from '@pallu/sdk';
import { useSyncExternalStore } from 'react';
import type { Location } from 'react-router-dom';
import { keyOf } from './cart-items';
import { api, isSignedOut } from './client';
import { paths } from './paths';
import { queryClient } from './query-client';
import {
  checkoutDraft,
  clearBuyer,
  clearPersonalData,
  lastOrder,
  leftUnheard,
  liveVisitor,
  orderAttempt,
  pendingOrder,
  storedCart,
} from './personal';
import { hasKeys, inMemory, stored, useStored } from './stored';

export const storedUser = stored<User | null>('user', null, (value) =>
  hasKeys(value, '_id', 'name', 'email', 'role'),
);

/** The id of a user whose sign-in ran out, or was ended from elsewhere. The account's cart is still there. */
export const signInEnded = stored('sign_in_ended', '', (value) => typeof value === 'string');
const sessionChecked = inMemory(false);

/** The start of every query key whose data is the signed-in user's own. */
export const MINE = 'mine';

/** Leaves nothing personal on a phone that others may use. */
export function forgetUser(): void {
  storedUser.clear();
  clearPersonalData();
  queryClient.removeQueries({ queryKey: [MINE] });
}

export function isOwnDraft({ email }: { email?: string }, user: User): boolean {
  return Boolean(email) && email?.trim().toLowerCase() === user.email;
}

export function rememberUser(user: User): void {
  const former = storedUser.get();
  if (former && former._id !== user._id) forgetUser();
  if (signInEnded.get() && signInEnded.get() !== user._id) clearBuyer();
  // What a guest left at checkout may be another person's.
  if (!former && !isOwnDraft(checkoutDraft.get(), user)) checkoutDraft.clear();
  signInEnded.clear();
  storedUser.set(user);
}

/** She did not ask to leave, so the device goes on following an order of hers, as it would a guest's. */
function endSignIn({ _id }: User): void {
  const removed = storedCart.get().filter(({ quantity }) => quantity === 0);
  const [pending, attempt, last] = [pendingOrder.get(), orderAttempt.get(), lastOrder.get()];
  const visitor = liveVisitor.get();
  forgetUser();
  liveVisitor.set(visitor);
  leftUnheard.set(removed.map(keyOf));
  pendingOrder.set(pending);
  orderAttempt.set(attempt);
  lastOrder.set(last);
  signInEnded.set(_id);
}

/** The remembered user paints first. Only the shop's word, never a failed call, signs out. */
export async function checkSession(): Promise<void> {
  const asked = storedUser.get();
  try {
    const { user } = await api().auth.session();
    // The shopper signed in or out meanwhile, so this answer is out of date.
    if (storedUser.get()?._id !== asked?._id) return;
    if (user) rememberUser(user);
    else if (asked) endSignIn(asked);
  } catch (error) {
    console.warn(error);
  } finally {
    sessionChecked.set(true);
  }
}

/** A 401 from any call may mean that the sign-in has ended. */
export function recheckIfSignedOut(error: unknown): void {
  if (isSignedOut(error) && storedUser.get()) void checkSession();
}

export function watchSession(): () => void {
  void checkSession();
  const stops = [
    queryClient.getQueryCache().subscribe((event) => {
      if (event.type === 'updated' && event.action.type === 'error')
        recheckIfSignedOut(event.action.error);
    }),
    queryClient.getMutationCache().subscribe((event) => {
      if (event.type === 'updated' && event.action.type === 'error')
        recheckIfSignedOut(event.action.error);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  rememberUser((await api().auth.login(credentials)).user);
}

export async function signOut(): Promise<void> {
  await api().auth.logout();
  forgetUser();
}

interface Session {
  user: User | null;

  accountPath: string;
}

export function useSession(): Session {
  const user = useStored(storedUser);
  return { user, accountPath: user ? paths.account : paths.login };
}

/** False until the shop has been asked who is there. */
export function useSessionChecked(): boolean {
  return useStored(sessionChecked);
}

/** The user's id, once the shop has been asked. For a guest it never changes, so nothing is drawn again. */
export function useCheckedUserId(): string | undefined {
  const { user } = useSession();
  return useSyncExternalStore(
    sessionChecked.subscribe,
    () => (sessionChecked.get() ? user?._id : undefined),
    () => undefined,
  );
}

/** What the sign-in page is told by whoever sends a shopper there. */
export interface SignInState {
  from?: string;
  email?: string;
  notice?: string;
}

/** Where to go once signed in: back to the page wanted, or to stay if the drawer was used. */
export function wantedPath({ pathname, search, state }: Location): string {
  const signingIn = pathname === paths.login || pathname === paths.register;
  return signingIn ? ((state as SignInState | null)?.from ?? paths.account) : pathname + search;
}
