import { useWindowEvent } from '@mantine/hooks';
import type { Lot, LotSheet } from '@pallu/sdk/admin';
import { useCallback, useEffect, useRef, useState } from 'react';
import { changedFields } from '../../../data/changed-fields';
import { isEditConflict, messageOf } from '../../../data/errors';
import { reloadLot, saveLot } from '../../../data/lots';

const SAVE_AFTER = 800;
const RETRY_AFTER = 5000;

export type EditSheet = (change: (sheet: LotSheet) => Partial<LotSheet>) => void;

interface SavedSheet {
  sheet: LotSheet;
  edit: EditSheet;
  /** Resolves once the shop has the sheet as it is now. */
  flush: () => Promise<void>;
  failure: string | undefined;
  /** Present while someone else's edit stands against the one made here. */
  settle: ((winner: 'mine' | 'theirs') => Promise<void>) | undefined;
}

/** With the sheet that the edits were made on. */
type Unsaved = LotSheet & { seen?: LotSheet };

function storageKey(lotId: string): string {
  return `lot-sheet:${lotId}`;
}

function readUnsaved(lotId: string): { sheet: LotSheet; seen?: LotSheet } | undefined {
  const text = localStorage.getItem(storageKey(lotId));
  if (!text) return undefined;
  const { seen, ...sheet } = JSON.parse(text) as Unsaved;
  return { sheet, seen };
}

export function forgetUnsaved(lotId: string): void {
  localStorage.removeItem(storageKey(lotId));
}

/** A lot's sheet, which saves itself. What the shop has not yet taken is kept on the device. */
export function useSheet({ _id: lotId, sheet: first }: Lot): SavedSheet {
  const [unsaved] = useState(() => readUnsaved(lotId));
  const [sheet, setSheet] = useState(unsaved?.sheet ?? first);
  const [failed, setFailed] = useState<{ message: string; disputed: boolean }>();
  const saved = useRef(unsaved?.seen ?? first);
  // A save that has waited its turn must send the sheet as it is by then.
  const current = useRef(sheet);
  const lastSave = useRef(Promise.resolve());

  const flush = useCallback(() => {
    // One after another, so that an older sheet never lands on top of a newer one.
    const save = lastSave.current.then(async () => {
      const sent = current.current;
      if (saved.current !== sent) await saveLot(lotId, sent, saved.current);
      saved.current = sent;
      if (current.current === sent) forgetUnsaved(lotId);
    });
    lastSave.current = save.then(
      () => setFailed(undefined),
      (error: unknown) => setFailed({ message: messageOf(error), disputed: isEditConflict(error) }),
    );
    return save;
  }, [lotId]);

  useEffect(() => {
    if (sheet === saved.current) return;
    localStorage.setItem(storageKey(lotId), JSON.stringify({ ...sheet, seen: saved.current }));
    if (failed?.disputed) return;
    const timer = setTimeout(
      () => void flush().catch(() => undefined),
      failed ? RETRY_AFTER : SAVE_AFTER,
    );
    return () => clearTimeout(timer);
  }, [lotId, sheet, flush, failed]);

  // The seller may have gone on with the lot on another device. Edits not yet saved here go first.
  useWindowEvent('focus', () => {
    lastSave.current = lastSave.current
      .then(async () => {
        const known = saved.current;
        const { sheet: latest } = await reloadLot(lotId);
        if (JSON.stringify(latest) === JSON.stringify(known)) return;
        if (current.current !== known) return;
        saved.current = current.current = latest;
        setSheet(latest);
      })
      .catch(console.warn);
  });

  const edit = useCallback<EditSheet>((change) => {
    current.current = { ...current.current, ...change(current.current) };
    setSheet(current.current);
  }, []);

  async function settle(winner: 'mine' | 'theirs'): Promise<void> {
    const { sheet: latest } = await reloadLot(lotId);
    const mine = changedFields(saved.current, current.current);
    saved.current = latest;
    current.current = winner === 'mine' ? { ...latest, ...mine } : latest;
    forgetUnsaved(lotId);
    setSheet(current.current);
    setFailed(undefined);
  }

  return {
    sheet,
    edit,
    flush,
    failure: failed?.message,
    settle: failed?.disputed ? settle : undefined,
  };
}
