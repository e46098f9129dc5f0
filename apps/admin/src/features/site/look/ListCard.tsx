import { Button } from '@mantine/core';
import { Card } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import {
  type ComponentProps,
  type ComponentType,
  type ReactElement,
  type ReactNode,
  useState,
} from 'react';
import { OrderedRows } from './OrderedRows';

export interface ItemDialogProps<Item> {
  /** Absent for a new one. */
  item: Item | undefined;
  onSave: (item: Item) => Promise<void>;
  onClose: () => void;
}

interface ListCardProps<Item> extends Omit<ComponentProps<typeof OrderedRows<Item>>, 'onEdit'> {
  title: string;
  description: string;
  /** The words on the button that adds one. */
  addition: string;
  most: number;
  Dialog: ComponentType<ItemDialogProps<Item>>;
  onSaved?: (item: Item) => void;
  children?: ReactNode;
}

/** One list of the look, whose items are added and edited in a sheet. */
export function ListCard<Item>({
  title,
  description,
  addition,
  most,
  Dialog,
  onSaved,
  children,
  ...rows
}: ListCardProps<Item>): ReactElement {
  const { items, onChange } = rows;
  const [open, setOpen] = useState<number>();

  function save(index: number, item: Item): Promise<void> {
    onChange(items.toSpliced(index, 1, item));
    onSaved?.(item);
    return Promise.resolve();
  }

  return (
    <Card title={title} description={description}>
      {children}
      <OrderedRows {...rows} onEdit={setOpen} />
      <div>
        <Button
          variant="default"
          leftSection={<IconPlus size={18} />}
          disabled={items.length >= most}
          onClick={() => setOpen(items.length)}
        >
          {addition}
        </Button>
      </div>
      {open !== undefined && (
        <Dialog
          item={items[open]}
          onSave={(item) => save(open, item)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Card>
  );
}
