import { may, MINUTE, type Permission } from '@pallu/rules';
import type { Body } from '@pallu/sdk/admin';
import { queryOptions, useQuery } from '@tanstack/react-query';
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

export const adminsQuery = queryOptions({
  queryKey: ['admins'],
  queryFn: () => api.users.admins(),
});

export async function signIn(credentials: Body<'login'>): Promise<void> {
  const { user } = await api.auth.login(credentials);
  queryClient.setQueryData(sessionQuery.queryKey, user);
  void queryClient.invalidateQueries();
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
