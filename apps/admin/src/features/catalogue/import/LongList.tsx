import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Rows } from '@pallu/ui/office';
import { type ReactElement, type ReactNode, useState } from 'react';

const FIRST = 8;
const MORE = 100;

interface LongListProps<Item> {
  items: Item[];
  first?: number;
  /** Draws one item as a keyed `Row`. */
  children: (item: Item) => ReactNode;
}

/** The first few of what may be thousands. */
export function LongList<Item>({
  items,
  first = FIRST,
  children,
}: LongListProps<Item>): ReactElement {
  const [shown, setShown] = useState(first);
  const hidden = items.length - shown;
  return (
    <>
      <Rows>{items.slice(0, shown).map(children)}</Rows>
      {hidden > 0 && (
        <Button variant="default" onClick={() => setShown(shown + MORE)}>
          {t('Show {count} more', { count: Math.min(hidden, MORE) })}
        </Button>
      )}
    </>
  );
}
