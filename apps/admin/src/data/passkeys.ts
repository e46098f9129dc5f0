import { t } from '@pallu/messages';
import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import { queryOptions, skipToken } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { noteSignIn } from './session';

export const passkeyUseQuery = queryOptions({
  queryKey: ['passkeys', 'use'],
  queryFn: () => api.passkeys.inUse(),
});

export const passkeysQuery = queryOptions({
  queryKey: ['passkeys', 'own'],
  queryFn: () => api.passkeys.list(),
});

export const teamPasskeysQuery = queryOptions({
  queryKey: ['passkeys', 'team'],
  queryFn: () => api.passkeys.team(),
});

/** New codes wait here until she has put them away, whatever becomes of the screen that made them. */
export const newCodesQuery = queryOptions<string[]>({
  queryKey: ['new-codes'],
  queryFn: skipToken,
});

export function showCodes(codes: string[]): void {
  queryClient.setQueryData(newCodesQuery.queryKey, codes);
}

/** A browser's own words are in English, and for programmers. */
function explain({ name }: Error): never {
  if (name === 'InvalidStateError') throw new Error(t('This device already has your passkey.'));
  throw new Error(
    name === 'NotAllowedError'
      ? t('No passkey was used. Please try again.')
      : t(
          'Passkeys do not work in this browser. Try Chrome or Safari, on a phone with a screen lock.',
        ),
  );
}

export async function signInWithPasskey(): Promise<void> {
  const options: unknown = await api.passkeys.beginSignIn();
  const optionsJSON = options as PublicKeyCredentialRequestOptionsJSON;
  const answer = await startAuthentication({ optionsJSON }).catch(explain);
  noteSignIn((await api.passkeys.signIn({ answer: { ...answer } })).user);
}

export async function signInWithRecoveryCode(body: { code: string }): Promise<void> {
  noteSignIn((await api.passkeys.useRecoveryCode(body)).user);
}

export async function addPasskey(): Promise<void> {
  const options: unknown = await api.passkeys.begin();
  const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON;
  const answer = await startRegistration({ optionsJSON }).catch(explain);
  const [name = location.hostname] =
    /Android|iPhone|iPad|Windows|Mac|Linux(?!; Android)/.exec(navigator.userAgent) ?? [];
  showCodes((await api.passkeys.add({ name, answer: { ...answer } })).recoveryCodes);
  noteSignIn((await api.auth.session()).user);
}

export async function removePasskey(id: string): Promise<void> {
  await writing(api.passkeys.remove(id), 'passkeys');
}

export async function renewRecoveryCodes(): Promise<void> {
  showCodes((await writing(api.passkeys.renewRecoveryCodes(), 'passkeys')).recoveryCodes);
}

export async function requirePasskeys(required: boolean): Promise<void> {
  await writing(api.passkeys.require({ required }), 'passkeys', 'activity');
}

export async function clearPasskeys(userId: string): Promise<void> {
  await writing(api.passkeys.clear(userId), 'passkeys', 'activity');
}
