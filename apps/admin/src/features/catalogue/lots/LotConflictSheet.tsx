import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Sheet, SheetButtons } from '../../../components/Sheet';
import { useAction } from '../../../components/use-action';
import { toast } from 'react-hot-toast/headless';

interface LotConflictSheetProps {
  onSettle: (winner: 'mine' | 'theirs') => Promise<void>;
}

export function LotConflictSheet({ onSettle }: LotConflictSheetProps): ReactElement {
  const settle = useAction(onSettle);
  return (
    <Sheet
      title="Someone else has changed this lot"
      onClose={() => toast('Please choose whose edit stands.')}
    >
      <p>
        The same part of it was edited on another device, or in another tab. Only one edit can
        stand.
      </p>
      <SheetButtons>
        <Button variant="default" disabled={settle.busy} onClick={() => settle.run('mine')}>
          Keep mine
        </Button>
        <Button disabled={settle.busy} onClick={() => settle.run('theirs')}>
          Take theirs
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
