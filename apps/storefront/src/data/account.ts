import { api } from './client';
import { paths } from './paths';
import { checkSession, rememberUser } from './session';
import { stored } from './stored';

// Each call that returns text returns the shop's message for the shopper.

export async function register(details: {
  name: string;
  email: string;
  password: string;
}): Promise<string> {
  return (await api().auth.register(details)).message;
}

export async function requestOtp(email: string): Promise<string> {
  return (await api().auth.requestOtp({ email })).message;
}

export async function resetPassword(reset: {
  email: string;
  otp: string;
  password: string;
}): Promise<string> {
  return (await api().auth.verifyOtp(reset)).message;
}

export async function sendVerification(): Promise<string> {
  return (await api().auth.sendVerification()).message;
}

export async function verifyEmail(token: string, password?: string): Promise<string> {
  const { message } = await api().auth.verifyEmail(token, { password });
  await checkSession();
  return message;
}

export async function updateProfile(profile: { name: string; phone: string }): Promise<void> {
  rememberUser((await api().account.updateProfile(profile)).user);
}

export async function addEmail(login: { email: string; password: string }): Promise<void> {
  rememberUser((await api().account.addEmail(login)).user);
}

export async function changePassword(passwords: {
  currentPassword: string;
  newPassword: string;
}): Promise<void> {
  await api().account.changePassword(passwords);
}

export async function deleteAccount(): Promise<void> {
  await api().account.delete();
}

const returnPath = stored<string>(
  'sign_in_return',
  paths.account,
  (value) => typeof value === 'string',
);

export function beginSingleSignOn(thenTo: string): void {
  returnPath.set(thenTo);
  location.assign(api().auth.ssoUrl());
}

export function pathBeforeSingleSignOn(): string {
  return returnPath.get();
}
