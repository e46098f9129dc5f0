import { ENGLISH, isLanguage } from '@pallu/messages';
import type { User } from '@pallu/sdk';
import { useEffect } from 'react';
import { api } from './client';

const KEY = 'staff-language';

const remembered = localStorage.getItem(KEY) ?? '';

/** This device's, as the page loaded. Nothing on a page is worded again, so another needs a reload. */
export const PAGE_LANGUAGE = isLanguage(remembered) ? remembered : ENGLISH;

export function switchLanguage(language: string): void {
  if (language === PAGE_LANGUAGE || !isLanguage(language)) return;
  localStorage.setItem(KEY, language);
  location.reload();
}

/** For the signed-in person, on all her devices. */
export async function chooseLanguage(locale: string): Promise<void> {
  await api.account.updateProfile({ locale });
  switchLanguage(locale);
}

/** Gives a newcomer the language that she chose before joining. She is let in even if that fails. */
export async function withChosenLanguage(user: User): Promise<User> {
  if (!remembered || user.locale === PAGE_LANGUAGE) return user;
  return api.account.updateProfile({ locale: PAGE_LANGUAGE }).then(
    (reply) => reply.user,
    () => user,
  );
}

export function useLanguageOf(user: User | null | undefined): void {
  const locale = user?.locale;
  useEffect(() => {
    if (locale) switchLanguage(locale);
  }, [locale]);
}
