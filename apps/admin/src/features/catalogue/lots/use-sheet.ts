import { useWindowEvent } from '@mantine/hooks';
import type { Lot, LotSheet } from '@pallu/sdk/admin';
import { useEffect, useState } from 'react';
import { type Edited, useAutosave } from '../../../components/use-autosave';
import { LOT_SHEET } from '../../../data/kept';
import { reloadLot, saveLot } from '../../../data/lots';

export type EditSheet = (change: (sheet: LotSheet) => Partial<LotSheet>) => void;

interface SavedSheet {
  sheet: LotSheet;
  edit: EditSheet;
  /** Resolves once the shop has the sheet as it is now. */
  flush: () => Promise<void>;
  failure: string | undefined;
}

function storageKey(lotId: string): string {
  return LOT_SHEET + lotId;
}

function openSheet({ _id, sheet }: Lot): Edited<LotSheet> {
  const unsaved = localStorage.getItem(storageKey(_id));
  if (!unsaved) return { value: sheet, seen: sheet };
  const { seen = sheet, ...value } = JSON.parse(unsaved) as LotSheet & { seen?: LotSheet };
  return { value, seen };
}

export function forgetUnsaved(lotId: string): void {
  localStorage.removeItem(storageKey(lotId));
}

/** A lot's sheet, which saves itself. What the shop has not yet taken is kept on the device. */
export function useSheet(lot: Lot): SavedSheet {
  const { _id } = lot;
  const [opened] = useState(() => openSheet(lot));
  const { value, seen, edit, flush, exchange, failure } = useAutosave(opened, (sheet, base) =>
    saveLot(_id, sheet, base),
  );

  useEffect(() => {
    if (value === seen) forgetUnsaved(_id);
    else localStorage.setItem(storageKey(_id), JSON.stringify({ ...value, seen }));
  }, [_id, value, seen]);

  // The seller may have gone on with the lot on another device.
  useWindowEvent('focus', () => {
    if (value !== seen) return;
    exchange(async (sheet, base) =>
      sheet === base ? (await reloadLot(_id)).sheet : saveLot(_id, sheet, base),
    ).catch(console.warn);
  });

  return { sheet: value, edit, flush, failure };
}
