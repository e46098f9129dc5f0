import type { Body, Page, Query, ShopText, Wordings } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export function shopTextsQuery(query: Query<'listShopTexts'>): UseQueryOptions<Page<ShopText>> {
  return {
    queryKey: ['translations', query],
    queryFn: () => api.translations.list(query),
    placeholderData: keepPreviousData,
  };
}

export function saveTranslation(translation: Body<'saveTranslation'>): Promise<unknown> {
  return writing(
    editing((keep) => api.translations.save({ ...translation, keep })),
    'translations',
  );
}

export function wordingsQuery(language: string): UseQueryOptions<Wordings> {
  return {
    queryKey: ['settings', 'wordings', language],
    queryFn: () => api.translations.wordings(language),
  };
}
