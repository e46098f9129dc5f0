import { Button, Textarea, TextInput } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { checkFilled, isPageShown, isStandardPage, pagePath, STANDARD_PAGES } from '@pallu/rules';
import type { OwnPage, PageBlock } from '@pallu/sdk';
import type { Faults, Form } from '@pallu/ui';
import { FormDialog } from '@pallu/ui/office';
import { type ReactElement, use } from 'react';
import { MediaInput } from '../../../components/MediaInput';
import { useDraft } from '../../../components/use-draft';
import { checkUploads, useIsUploading } from '../../../data/uploads';
import { checkLink, DraftPages, LinkField } from './LinkField';
import { type ItemDialogProps, ListCard } from './ListCard';
import classes from './Look.module.css';
import { MoveButtons, RemoveButton } from './OrderedRows';
import type { Editing } from './use-look-draft';

const BLOCKS: Record<PageBlock['type'], { name: Phrase; label: Phrase }> = {
  heading: { name: msg('Heading'), label: msg('Heading') },
  text: { name: msg('Text'), label: msg('Text') },
  list: { name: msg('List'), label: msg('List, an item on each line') },
  picture: { name: msg('Picture'), label: msg('What the picture shows') },
  button: { name: msg('Link'), label: msg('Words on the button') },
};

/** It stays when the page is renamed, so that shared links keep working. */
function freeSlug(title: string, pages: OwnPage[]): string {
  const base =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]{1,20}/gu)
      ?.slice(0, 3)
      .join('-') ?? 'page';
  let slug = base;
  for (let number = 2; pages.some((page) => page.slug === slug); number++)
    slug = `${base}-${number}`;
  return slug;
}

function check({ title, blocks }: OwnPage): Faults {
  const links = blocks.map(
    ({ type, url }, index) =>
      [
        `blocks.${index}`,
        type === 'button' ? (checkFilled(url, msg('web address')) ?? checkLink(url)) : undefined,
      ] as const,
  );
  return { title: checkFilled(title, msg('title')), ...Object.fromEntries(links) };
}

function BlockFields({
  draft,
  block,
  index,
}: {
  draft: Form<OwnPage>;
  block: PageBlock;
  index: number;
}): ReactElement {
  const { blocks } = draft.values;
  const { name, label } = BLOCKS[block.type];
  const part = t('part {number}', { number: index + 1 });
  // By the block itself, which may have moved by the time its upload ends.
  const change = (changes: Partial<PageBlock>): void =>
    draft.set((page) => ({
      blocks: page.blocks.map((each) => (each === block ? { ...block, ...changes } : each)),
    }));
  return (
    <div role="group" aria-label={say([name, part])} className="stack" style={{ gap: 4 }}>
      {block.type === 'picture' && (
        <MediaInput
          kind="picture"
          label={t('Picture')}
          url={block.url}
          onChange={(url) => change({ url })}
        />
      )}
      {(block.type !== 'picture' || block.url) && (
        <Textarea
          label={say(label)}
          autosize
          minRows={['text', 'list'].includes(block.type) ? 3 : 1}
          maxLength={50_000}
          maxRows={16}
          value={block.text}
          onChange={({ target }) => change({ text: target.value })}
        />
      )}
      {block.type === 'button' && (
        <LinkField
          name={`blocks.${index}`}
          value={block.url}
          error={draft.faults[`blocks.${index}`]}
          onChange={({ target }) => change({ url: target.value })}
        />
      )}
      <div className={classes.tools}>
        <MoveButtons
          name={part}
          items={blocks}
          index={index}
          onChange={(moved) => draft.set({ blocks: moved })}
        />
        <RemoveButton
          name={part}
          onClick={() => draft.set({ blocks: blocks.toSpliced(index, 1) })}
        />
      </div>
    </div>
  );
}

function PageDialog({ item, onSave, onClose }: ItemDialogProps<OwnPage>): ReactElement {
  const pages = use(DraftPages);
  const uploading = useIsUploading();
  const draft = useDraft<OwnPage>(
    item ?? { slug: '', title: '', blocks: [{ type: 'text', text: '', url: '' }] },
  );
  const { blocks } = draft.values;
  return (
    <FormDialog
      title={item ? t('Edit page') : t('New page')}
      action={t('Done')}
      draft={draft}
      check={(page) => ({ ...check(page), image: checkUploads(uploading) })}
      save={(page) => onSave({ ...page, slug: page.slug || freeSlug(page.title, pages) })}
      onClose={onClose}
    >
      <TextInput label={t('Title')} aria-required maxLength={80} {...draft.field('title')} />
      {blocks.map((block, index) => (
        <BlockFields key={index} draft={draft} block={block} index={index} />
      ))}
      <div className="inline">
        {(Object.keys(BLOCKS) as PageBlock['type'][]).map((type) => (
          <Button
            key={type}
            variant="default"
            size="compact-sm"
            disabled={blocks.length >= 60}
            onClick={() => draft.set({ blocks: [...blocks, { type, text: '', url: '' }] })}
          >
            + {say(BLOCKS[type].name)}
          </Button>
        ))}
      </div>
      <p className="muted small">
        {t(
          'A web address in your text becomes a link. To give it words, write [the words](https://the.address).',
        )}
      </p>
    </FormDialog>
  );
}

export function PagesPanel({ look, change, show }: Editing): ReactElement {
  return (
    <ListCard
      title={t('Your pages')}
      description={t(
        'Each is listed in the footer, and can be put in the menu. A policy is shown once you have written it.',
      )}
      addition={t('Add a page')}
      most={30 + STANDARD_PAGES.length}
      items={look.pages}
      nameOf={({ title }) => title}
      detailOf={(page) => (isPageShown(page) ? decodeURI(pagePath(page)) : t('Not written yet'))}
      canRemove={(page) => !isStandardPage(page)}
      Dialog={PageDialog}
      onChange={(pages) => change({ pages })}
      onSaved={(page) => show(pagePath(page))}
    />
  );
}
