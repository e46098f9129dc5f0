import { NativeSelect, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { isPageShown, pagePath } from '@pallu/rules';
import type { OwnPage } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import { createContext, type ReactElement, use } from 'react';
import { categoriesQuery } from '../../../data/categories';
import { collectionPath, collectionsQuery } from '../../../data/collections';

/** The draft's pages, which can be linked to before they are published. */
export const DraftPages = createContext<OwnPage[]>([]);

const FIXED = {
  '/': msg('Home'),
  '/shop': msg('Shop'),
  '/featured': msg('Featured'),
  '/about': msg('About Us'),
  '/contact': msg('Contact Us'),
};

export function checkLink(link: string): string | undefined {
  const isSound =
    /^(\/(?![/\\])\S*)?$/.test(link) || (/^https?:\/\/\S+$/i.test(link) && URL.canParse(link));
  return isSound
    ? undefined
    : t('Please choose a page, or give a web address that starts with https://.');
}

interface LinkFieldProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

/** A page of the shop from a list, or any web address. */
export function LinkField(field: LinkFieldProps): ReactElement {
  const { data: collections = [] } = useQuery(collectionsQuery);
  const { data: categories = [] } = useQuery(categoriesQuery);
  const places = [
    ...Object.entries(FIXED).map(([value, label]) => ({ value, label: say(label) })),
    ...use(DraftPages)
      .filter((page) => isPageShown(page) && !(pagePath(page) in FIXED))
      .map((page) => ({ value: pagePath(page), label: page.title })),
    ...collections.map((collection) => ({
      value: collectionPath(collection),
      label: collection.title,
    })),
    ...categories
      .filter(({ _id }) => !collections.some((collection) => collection._id === _id))
      .map(({ slug, name }) => ({ value: `/fabrics/${encodeURIComponent(slug)}`, label: name })),
  ];
  const listed = places.some(({ value }) => value === field.value);
  return (
    <>
      <NativeSelect
        label={t('Leads to')}
        data={[{ value: '', label: t('A web address') }, ...places]}
        value={listed ? field.value : ''}
        onChange={field.onChange}
      />
      {!listed && (
        <TextInput
          label={t('Web address')}
          inputMode="url"
          placeholder="https://"
          maxLength={2048}
          {...field}
        />
      )}
    </>
  );
}
