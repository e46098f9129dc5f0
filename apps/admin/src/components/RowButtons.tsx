import { IconButton } from '@pallu/ui';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';

interface RowButtonsProps {
  /** What the row is, for those who cannot see it. */
  name: string;
  removal?: 'Delete' | 'Remove' | 'End';
  onEdit: () => void;
  onRemove: () => void;
}

export function RowButtons({
  name,
  removal = 'Delete',
  onEdit,
  onRemove,
}: RowButtonsProps): ReactElement {
  return (
    <>
      <IconButton label={`Edit ${name}`} className="muted" onClick={onEdit}>
        <IconPencil size={20} />
      </IconButton>
      <IconButton label={`${removal} ${name}`} className="muted" onClick={onRemove}>
        <IconTrash size={20} />
      </IconButton>
    </>
  );
}
