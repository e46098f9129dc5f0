import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Records } from './entities';

export function loadRecords(file: string | undefined): Records {
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as Records;
  return { links: [], payments: [], refunds: [], refundKeys: [] };
}

export function saveRecords(file: string, records: Records): void {
  // Renamed into place, so that a stop halfway leaves the earlier version whole.
  writeFileSync(`${file}.new`, JSON.stringify(records));
  renameSync(`${file}.new`, file);
}
