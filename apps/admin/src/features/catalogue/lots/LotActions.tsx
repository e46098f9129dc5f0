import { Button, Textarea, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Lot } from '@pallu/sdk/admin';
import { FormDialog, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { renameLot, withdrawLot } from '../../../data/lots';

const WITHDRAW = {
  title: msg('Hide this lot?'),
  message: msg(
    'Its page is hidden, and its pieces become drafts. Earlier orders are not changed. You can publish it again.',
  ),
  action: msg('Hide'),
};

function RenameDialog({ lot, onClose }: { lot: Lot; onClose: () => void }): ReactElement {
  const draft = useDraft({ title: lot.title, note: lot.sheet.note });
  return (
    <FormDialog
      title={t('Rename the lot')}
      action={t('Save')}
      draft={draft}
      check={({ title }) => ({ title: checkFilled(title, msg('title')) })}
      save={(values) => renameLot(lot._id, { ...values, seen: draft.saved })}
      onClose={onClose}
    >
      <TextInput
        label={t('Title')}
        description={t('The link stays the same.')}
        maxLength={120}
        {...draft.field('title')}
      />
      <Textarea label={t('Note')} autosize maxLength={1000} {...draft.field('note')} />
    </FormDialog>
  );
}

/** For a lot that has been published. */
export function LotActions({ lot }: { lot: Lot }): ReactElement {
  const [renaming, setRenaming] = useState(false);
  const withdraw = useAction(() => withdrawLot(lot._id), { done: t('Lot hidden') });
  const confirm = useConfirm();
  return (
    <div className="inline">
      <Button variant="default" onClick={() => setRenaming(true)}>
        {t('Rename')}
      </Button>
      {lot.status !== 'withdrawn' && (
        <Button
          variant="default"
          loading={withdraw.busy}
          onClick={() => confirm(WITHDRAW, () => withdraw.run())}
        >
          {t('Hide')}
        </Button>
      )}
      {renaming && <RenameDialog lot={lot} onClose={() => setRenaming(false)} />}
    </div>
  );
}
