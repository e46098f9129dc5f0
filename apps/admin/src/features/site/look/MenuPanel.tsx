import { Checkbox, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { MenuItem } from '@pallu/sdk';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { checkLink, LinkField } from './LinkField';
import { type ItemDialogProps, ListCard } from './ListCard';
import type { Editing } from './use-look-draft';

function MenuItemDialog({ item, onSave, onClose }: ItemDialogProps<MenuItem>): ReactElement {
  const draft = useDraft(item ?? { label: '', link: '/shop', inHeader: false });
  return (
    <FormDialog
      title={t('Menu link')}
      action={t('Done')}
      draft={draft}
      check={({ label, link }) => ({
        label: checkFilled(label, msg('words')),
        link: checkFilled(link, msg('web address')) ?? checkLink(link),
      })}
      save={onSave}
      onClose={onClose}
    >
      <TextInput label={t('Words')} aria-required maxLength={40} {...draft.field('label')} />
      <LinkField {...draft.field('link')} />
      <Checkbox
        label={t('Also in the header, on a wide screen')}
        description={t('It has room for three. Your collections fill what is left.')}
        {...draft.toggle('inHeader')}
      />
    </FormDialog>
  );
}

export function MenuPanel({ look, change }: Editing): ReactElement {
  return (
    <ListCard
      title={t('Menu')}
      description={t(
        'Your categories and collections are in its second tab by themselves. A link to a page or collection is shown only while that is there.',
      )}
      addition={t('Add a link')}
      most={20}
      items={look.menu}
      nameOf={({ label }) => label}
      detailOf={({ link }) => <span className="written">{link}</span>}
      Dialog={MenuItemDialog}
      onChange={(menu) => change({ menu })}
    />
  );
}
