import { Button } from '@mantine/core';
import { Card, Page, Rows } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Loaded } from './Loaded';

interface EditableListProps<Item> {
  title: string;
  description: string;
  /** The words on the button that adds one. */
  addition: string;
  query: UseQueryResult<Item[]>;
  empty: ReactNode;
  /** Draws one item as a keyed `Row`. */
  row: (item: Item, edit: () => void) => ReactNode;
  /** The form for an item, or for a new one. */
  dialog: (item: Item | undefined, close: () => void) => ReactNode;
}

/** A page of things that are added and edited in a sheet. */
export function EditableList<Item>({
  title,
  description,
  addition,
  query,
  empty,
  row,
  dialog,
}: EditableListProps<Item>): ReactElement {
  const [open, setOpen] = useState<{ item?: Item }>();
  return (
    <Page
      narrow
      title={title}
      description={description}
      actions={
        <Button leftSection={<IconPlus size={18} />} onClick={() => setOpen({})}>
          {addition}
        </Button>
      }
    >
      <Loaded query={query}>
        {(items) => (
          <Card>
            {items.length === 0 ? (
              empty
            ) : (
              <Rows>{items.map((item) => row(item, () => setOpen({ item })))}</Rows>
            )}
          </Card>
        )}
      </Loaded>
      {open && dialog(open.item, () => setOpen(undefined))}
    </Page>
  );
}
