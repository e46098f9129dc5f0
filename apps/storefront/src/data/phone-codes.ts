import type { Body, Reply } from '@pallu/sdk';
import { api } from './client';
import { queryClient } from './query-client';
import { MINE, rememberUser } from './session';

export type CodeAnswer = Body<'signInWithCode'>;

export function requestCode(phone: string): Promise<Reply<'requestCode'>> {
  return api().auth.requestCode({ phone });
}

export async function signInWithCode(answer: CodeAnswer): Promise<void> {
  rememberUser((await api().auth.verifyCode(answer)).user);
}

/** Signs in to the account that she had, and makes the phone its own. */
export async function signInWithBoth(login: Body<'login'>, answer: CodeAnswer): Promise<void> {
  const { user } = await api().auth.login(login);
  // If the code has expired meanwhile, her account's page offers another.
  const proven = await api()
    .account.provePhone(answer)
    .catch(() => undefined);
  rememberUser(proven?.user ?? user);
}

export async function provePhone(answer: CodeAnswer): Promise<void> {
  rememberUser((await api().account.provePhone(answer)).user);
  await queryClient.invalidateQueries({ queryKey: [MINE] });
}
