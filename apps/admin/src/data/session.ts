import { may, MINUTE, type Permission } from '@pallu/rules';
import type { Body, User } from '@pallu/sdk/admin';
import { queryOptions, skipToken, useQuery } from '@tanstack/react-query';
import { api, queryClient, SESSION_KEY, writing } from './client';
import { forgetEverything, forgetKept } from './kept';
import { paths } from './paths';
import { withChosenLanguage } from './language';

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: async () => (await api.auth.session()).user,
  // Many parts of a page read it, and any refusal has it asked again.
  staleTime: MINUTE,
});

/** Only for what is shown: the server decides for itself. */
export function useMay(permission: Permission): boolean {
  return may(useQuery(sessionQuery).data?.role, permission);
}

/** Counts the times that this page has been given a new cookie. */
const renewalsQuery = queryOptions<number>({ queryKey: ['renewals'], queryFn: skipToken });

/** Who is let in, if anyone. `renewals` changes with her cookie, for whatever is tied to that. */
export function useSignIn(): { userId: string | undefined; renewals: number | undefined } {
  const user = useQuery(sessionQuery).data;
  const renewals = useQuery(renewalsQuery).data;
  return { userId: user?.passkeyNeeded ? undefined : user?._id, renewals };
}

export function noteSignIn(user: User | null): void {
  queryClient.setQueryData(sessionQuery.queryKey, user);
  queryClient.setQueryData(renewalsQuery.queryKey, (count = 0) => count + 1);
  void queryClient.invalidateQueries();
}

export const adminsQuery = queryOptions({
  queryKey: ['admins'],
  queryFn: () => api.users.admins(),
});

export async function signIn(credentials: Body<'login'>): Promise<void> {
  noteSignIn((await api.auth.login(credentials)).user);
}

export async function setUpOwner(owner: Body<'setUpOwner'>): Promise<void> {
  const { user } = await api.auth.setUpOwner(owner);
  queryClient.setQueryData(sessionQuery.queryKey, await withChosenLanguage(user));
}

const SIGN_OUTS = 'sign-out';

/** Loads the page afresh, so that nothing of the shop stays in memory. */
function leave(): void {
  forgetEverything();
  location.assign(paths.login);
}

/** Another tab would go on showing the shop, and keep it on the device again. */
export function followSignOuts(): void {
  new BroadcastChannel(SIGN_OUTS).addEventListener('message', leave);
}

export async function signOut(): Promise<void> {
  forgetKept();
  await api.auth.logout().finally(forgetKept);
  new BroadcastChannel(SIGN_OUTS).postMessage(null);
  leave();
}

export async function changePassword(passwords: Body<'changePassword'>): Promise<void> {
  await api.account.changePassword(passwords);
}

export async function updateRole(change: Body<'updateRole'>): Promise<string> {
  return (await writing(api.users.updateRole(change), 'admins', 'activity')).message;
}
