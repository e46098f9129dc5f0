import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { MAX_PRICE } from '@pallu/rules';
import type { HomeSection } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import { FormDialog } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MediaInput } from '../../../components/MediaInput';
import { useDraft } from '../../../components/use-draft';
import { collectionsQuery } from '../../../data/collections';
import { parseNumber, splitList } from '../../../data/typed-values';
import { checkUploads, useIsUploading } from '../../../data/uploads';
import { checkLink, LinkField } from './LinkField';
import type { ItemDialogProps } from './ListCard';
import { ADDABLE, isAddable, SECTION_NAMES } from './sections';

const BLANK = {
  type: 'collection' as HomeSection['type'],
  hidden: false,
  title: '',
  collectionId: '',
  text: '',
  image: '',
  link: '',
  linkLabel: '',
};
type Values = typeof BLANK & { id: string; limits: string };

function limitsOf(typed: string): number[] {
  return splitList(typed, /,?\s+|,(?=\d{4})/).map(parseNumber);
}

function check({ type, collectionId, limits, title, text, image, link }: Values): Faults {
  const prices = limitsOf(limits);
  const arePrices =
    prices.length > 0 &&
    prices.length <= 6 &&
    prices.every((price) => Number.isInteger(price) && price > 0 && price <= MAX_PRICE);
  return {
    collectionId:
      type === 'collection' && !collectionId ? t('Please choose a collection.') : undefined,
    limits:
      type === 'prices' && !arePrices
        ? t('Please give one to six prices in whole rupees, with spaces between.')
        : undefined,
    text:
      type === 'story' && !(title + text).trim() && !image
        ? t('Please add a picture or some words.')
        : undefined,
    link: type === 'story' ? checkLink(link) : undefined,
  };
}

export function SectionDialog({
  item,
  onSave,
  onClose,
}: ItemDialogProps<HomeSection>): ReactElement {
  const { data: collections = [] } = useQuery(collectionsQuery);
  const uploading = useIsUploading();
  const draft = useDraft<Values>({
    ...BLANK,
    id: '',
    ...item,
    limits: item?.type === 'prices' ? item.limits.join(' ') : '2000 5000 10000 20000',
  });
  const { type, image, link } = draft.values;

  return (
    <FormDialog
      title={item ? say(SECTION_NAMES[type]) : t('Add a section')}
      action={t('Done')}
      draft={draft}
      check={(values) => ({ ...check(values), image: checkUploads(uploading) })}
      // The server keeps only the fields of its kind.
      save={(values) =>
        onSave({
          ...values,
          id: values.id || Date.now().toString(36),
          limits: limitsOf(values.limits),
        })
      }
      onClose={onClose}
    >
      {!item && (
        <NativeSelect
          label={t('Kind')}
          data={Object.keys(ADDABLE)
            .filter(isAddable)
            .map((value) => ({ value, label: say(SECTION_NAMES[value]) }))}
          value={type}
          onChange={({ target: { value } }) =>
            isAddable(value) && draft.set({ type: value, title: ADDABLE[value] })
          }
        />
      )}
      {type === 'collection' ? (
        <NativeSelect
          label={t('Collection')}
          data={[
            { value: '', label: t('Choose') },
            ...collections.map(({ _id, title }) => ({ value: _id, label: title })),
          ]}
          {...draft.field('collectionId')}
        />
      ) : (
        <TextInput label={t('Heading')} maxLength={80} {...draft.field('title')} />
      )}
      {type === 'prices' && (
        <TextInput label={t('Up to these prices (₹)')} {...draft.field('limits')} />
      )}
      {type === 'story' && (
        <>
          <MediaInput
            kind="picture"
            label={t('Picture')}
            url={image}
            onChange={(url) => draft.set({ image: url })}
          />
          <Textarea
            label={t('Text')}
            autosize
            minRows={3}
            maxLength={1000}
            {...draft.field('text')}
          />
          <LinkField {...draft.field('link')} />
          {link && (
            <TextInput
              label={t('Words on the button')}
              placeholder={t('See more')}
              maxLength={40}
              {...draft.field('linkLabel')}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
