import { t } from '@pallu/messages';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { IconButton } from '../components/icon-button/IconButton';

interface RowButtonsProps {
  /** What the row is, for those who cannot see it. */
  name: string;
  removal?: 'delete' | 'remove' | 'end';
  onEdit: () => void;
  onRemove: () => void;
}

export function RowButtons({
  name,
  removal = 'delete',
  onEdit,
  onRemove,
}: RowButtonsProps): ReactElement {
  return (
    <>
      <IconButton label={t('Edit {name}', { name })} className="muted" onClick={onEdit}>
        <IconPencil size={20} />
      </IconButton>
      <IconButton
        label={
          {
            delete: t('Delete {name}', { name }),
            remove: t('Remove {name}', { name }),
            end: t('End {name}', { name }),
          }[removal]
        }
        className="muted"
        onClick={onRemove}
      >
        <IconTrash size={20} />
      </IconButton>
    </>
  );
}
