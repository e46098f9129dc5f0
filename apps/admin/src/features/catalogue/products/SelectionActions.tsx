import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { GoLiveButton } from '../../../components/GoLiveButton';
import { useAction } from '../../../components/use-action';
import { deleteProducts } from '../../../data/products';
import { BulkEditDialog } from './BulkEditDialog';
import classes from './Products.module.css';

export function SelectionActions({
  ids,
  onDone,
}: {
  ids: string[];
  onDone: () => void;
}): ReactElement {
  const confirm = useConfirm();
  const [editing, setEditing] = useState(false);
  const [deleted, setDeleted] = useState(0);
  const remove = useAction(() => deleteProducts(ids, setDeleted).then(onDone), {
    done: t('Selected products deleted'),
    failed: t('Bulk delete failed'),
  });
  const idle = ids.length === 0 || remove.busy;
  const question = {
    title: t('{count, plural, one {Delete # product?} other {Delete # products?}}', {
      count: ids.length,
    }),
    message: t('They leave the shop. You can restore them from the archive.'),
    action: t('Delete'),
  };

  return (
    <div className={classes.selection} data-action-bar={ids.length > 0 || undefined}>
      <Button disabled={idle} onClick={() => setEditing(true)}>
        {t('Edit Selected')}
      </Button>
      {!idle && <GoLiveButton pieces={{ productIds: ids }} />}
      {editing && <BulkEditDialog ids={ids} onEdited={onDone} onClose={() => setEditing(false)} />}
      <Button
        variant="outline"
        color="red"
        disabled={idle}
        onClick={() => confirm(question, remove.run)}
      >
        {remove.busy
          ? t('Deleted {deleted} of {count}', { deleted, count: ids.length })
          : t('Delete Selected ({count})', { count: ids.length })}
      </Button>
    </div>
  );
}
