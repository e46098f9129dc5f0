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

export async function provePhone(answer: CodeAnswer): Promise<void> {
  rememberUser((await api().account.provePhone(answer)).user);
  await queryClient.invalidateQueries({ queryKey: [MINE] });
}
