import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Collection } from '@pallu/sdk';
import { Chips, FormDialog, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ProductFinder } from '../../../components/lines/ProductFinder';
import { MediaInput } from '../../../components/MediaInput';
import { useDraft } from '../../../components/use-draft';
import { addCollection, updateCollection } from '../../../data/collections';
import { productsByIdQuery } from '../../../data/products';
import { checkUploads, useIsUploading } from '../../../data/uploads';
import { RuleFields } from './RuleFields';
import { changesOf, checkCollection, type CollectionValues, fieldsOf, valuesOf } from './values';

const SHOWN = 50;

function HandPicking({
  ids,
  onChange,
}: {
  ids: string[];
  onChange: (ids: string[]) => void;
}): ReactElement {
  // Those that it had when it was opened, so that rows stay where they are while they are ticked.
  const [earlier] = useState(ids);
  const { data: picked = [] } = useQuery(productsByIdQuery(earlier.slice(0, SHOWN)));
  const row = ({ _id, name, image }: (typeof picked)[number]): ReactElement => (
    <Row
      key={_id}
      title={name}
      picture={image}
      aside={
        <Checkbox
          size="md"
          aria-label={name}
          checked={ids.includes(_id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ids, _id] : ids.filter((id) => id !== _id))
          }
        />
      }
    />
  );
  return (
    <>
      <ProductFinder List={Rows}>{row}</ProductFinder>
      {picked.length > 0 && (
        <>
          <p className="eyebrow muted">
            {earlier.length > SHOWN
              ? t('Picked before: the newest {count}', { count: SHOWN })
              : t('Picked before')}
          </p>
          <Rows>{picked.map(row)}</Rows>
        </>
      )}
    </>
  );
}

export function CollectionDialog({
  collection,
  onClose,
}: {
  collection: Collection | undefined;
  onClose: () => void;
}): ReactElement {
  const draft = useDraft(valuesOf(collection));
  const uploading = useIsUploading();
  const [part, setPart] = useState<'hand' | 'rule' | 'more'>(collection?.rule ? 'rule' : 'hand');
  const { productIds, image, startsOn } = draft.values;

  function save(values: CollectionValues): Promise<Collection> {
    const changes = changesOf(draft.saved, values);
    return collection
      ? updateCollection(collection._id, { ...changes, seen: fieldsOf(draft.saved) })
      : addCollection(changes);
  }

  return (
    <FormDialog
      title={collection ? t('Edit collection') : t('New collection')}
      action={t('Save collection')}
      draft={draft}
      check={(values) => ({ ...checkCollection(values), image: checkUploads(uploading) })}
      save={save}
      onClose={onClose}
    >
      <TextInput
        label={t('Title')}
        placeholder={t('e.g. Pongal Edit')}
        aria-required
        maxLength={100}
        {...draft.field('title')}
      />
      <Chips
        label={t('Part')}
        wraps
        options={{
          hand: t('By hand ({count})', { count: productIds.length }),
          rule: t('By rule'),
          more: t('Cover and dates'),
        }}
        value={part}
        onChange={setPart}
      />
      {part === 'hand' && (
        <HandPicking ids={productIds} onChange={(ids) => draft.set({ productIds: ids })} />
      )}
      {part === 'rule' && <RuleFields draft={draft} />}
      {part === 'more' && (
        <>
          <MediaInput
            kind="picture"
            label={t('Cover')}
            hint={t('Without one, a piece’s picture is shown.')}
            url={image}
            onChange={(url) => draft.set({ image: url })}
          />
          <Textarea
            label={t('A line about it')}
            autosize
            maxLength={500}
            {...draft.field('description')}
          />
          <div className="pairs">
            <TextInput label={t('First day (optional)')} type="date" {...draft.field('startsOn')} />
            <TextInput
              label={t('Last day (optional)')}
              type="date"
              min={startsOn}
              {...draft.field('endsOn')}
            />
          </div>
        </>
      )}
    </FormDialog>
  );
}
