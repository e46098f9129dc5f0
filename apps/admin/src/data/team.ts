import type { Activity, Body, Invitation, Page, Query, Reply } from '@pallu/sdk/admin';
import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { sessionQuery } from './session';
import { withChosenLanguage } from './language';

export const invitationsQuery = queryOptions({
  queryKey: ['invitations'],
  queryFn: () => api.team.invitations(),
});

export function invite(body: Body<'inviteStaff'>): Promise<Reply<'inviteStaff'>> {
  return writing(api.team.invite(body), 'invitations', 'activity');
}

export async function withdrawInvitation(id: string): Promise<void> {
  await writing(api.team.withdraw(id), 'invitations');
}

export function invitationQuery(token: string): UseQueryOptions<Invitation> {
  return {
    queryKey: ['invitation', token],
    queryFn: () => api.team.check(token),
    staleTime: Infinity,
  };
}

async function acceptInvitation(token: string): Promise<void> {
  await withChosenLanguage((await api.team.accept(token)).user);
  // Only this says whether she must first add a passkey.
  queryClient.setQueryData(sessionQuery.queryKey, (await api.auth.session()).user);
}

/** With a name, the account is made first. A try that failed halfway has made it already. */
export async function join(
  token: string,
  { name, ...credentials }: { name?: string; email: string; password: string },
): Promise<void> {
  if (name === undefined) await api.auth.login(credentials);
  else {
    const { email, password } = credentials;
    const making = email.includes('@')
      ? api.auth.register({ name, email, password })
      : api.team.joinByPhone({ token, name, phone: email, password });
    const refusal = await making.then(
      () => undefined,
      (error: unknown) => error,
    );
    await api.auth.login(credentials).catch((error: unknown) => {
      throw refusal ?? error;
    });
  }
  await acceptInvitation(token);
}

export function activityQuery(query: Query<'listActivity'>): UseQueryOptions<Page<Activity>> {
  return {
    queryKey: ['activity', query],
    queryFn: () => api.team.activity(query),
    placeholderData: keepPreviousData,
  };
}
