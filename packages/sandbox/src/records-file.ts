import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** What a stand-in saved at its last run, so that the demo can be stopped and started. */
export function loadRecords<Records>(file: string | undefined, empty: Records): Records {
  return file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Records) : empty;
}

export function saveRecords(file: string, records: object): void {
  // Renamed into place, so that a stop halfway leaves the earlier version whole.
  writeFileSync(`${file}.new`, JSON.stringify(records));
  renameSync(`${file}.new`, file);
}
