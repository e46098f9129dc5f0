import { useWindowEvent } from '@mantine/hooks';
import type { Lot, LotSheet } from '@pallu/sdk/admin';
import { useCallback, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../data/errors';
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
}

function storageKey(lotId: string): string {
  return `lot-sheet:${lotId}`;
}

function readUnsaved(lotId: string): LotSheet | undefined {
  const text = localStorage.getItem(storageKey(lotId));
  return text ? (JSON.parse(text) as LotSheet) : undefined;
}

export function forgetUnsaved(lotId: string): void {
  localStorage.removeItem(storageKey(lotId));
}

/** A lot's sheet, which saves itself. What the shop has not yet taken is kept on the device. */
export function useSheet({ _id: lotId, sheet: first }: Lot): SavedSheet {
  const [sheet, setSheet] = useState(() => readUnsaved(lotId) ?? first);
  const [failed, setFailed] = useState<{ message: string }>();
  const saved = useRef(first);
  // A save that has waited its turn must send the sheet as it is by then.
  const current = useRef(sheet);
  const lastSave = useRef(Promise.resolve());

  const flush = useCallback(() => {
    // One after another, so that an older sheet never lands on top of a newer one.
    const save = lastSave.current.then(async () => {
      const sent = current.current;
      if (saved.current !== sent) await saveLot(lotId, sent);
      saved.current = sent;
      if (localStorage.getItem(storageKey(lotId)) === JSON.stringify(sent)) forgetUnsaved(lotId);
    });
    lastSave.current = save.then(
      () => setFailed(undefined),
      (error: unknown) => setFailed({ message: messageOf(error) }),
    );
    return save;
  }, [lotId]);

  useEffect(() => {
    if (sheet === saved.current) return;
    localStorage.setItem(storageKey(lotId), JSON.stringify(sheet));
    const timer = setTimeout(
      () => void flush().catch(() => undefined),
      failed ? RETRY_AFTER : SAVE_AFTER,
    );
    return () => clearTimeout(timer);
  }, [lotId, sheet, flush, failed]);

  // The seller may have gone on with the lot on another device. Edits not yet saved here still win.
  useWindowEvent('focus', () => {
    lastSave.current = lastSave.current
      .then(async () => {
        const known = saved.current;
        const { sheet: latest } = await reloadLot(lotId);
        if (JSON.stringify(latest) === JSON.stringify(known)) return;
        saved.current = latest;
        if (current.current !== known) return;
        current.current = latest;
        setSheet(latest);
      })
      .catch(console.warn);
  });

  const edit = useCallback<EditSheet>((change) => {
    current.current = { ...current.current, ...change(current.current) };
    setSheet(current.current);
  }, []);
  return { sheet, edit, flush, failure: failed?.message };
}
