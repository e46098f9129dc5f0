import { type Words } from '@pallu/messages';
import type { Change } from '../../modules/imports/jobs';
import {
  reportOf,
  type About,
  type Group,
  type Outcome,
  type Report,
} from '../../modules/imports/products';
import type { Tx } from '../../platform/db';
import type { Table } from '../../platform/sheets';

/** Brings in one file, a few groups of rows at a time. Each kind of file has one. */
export interface Importer {
  about: About;
  groups: Group[];
  /** Writes nothing. */
  preview(groups: Group[]): Promise<Outcome>;
  write(tx: Tx, groups: Group[]): Promise<{ outcome: Outcome; changes: Change[] }>;
}

export interface OpenFile extends Importer {
  table: Table;
  /** What one transaction takes. Between two, the shop answers whoever is waiting. */
  batches: Group[][];
  report(outcomes: Outcome[]): Promise<Report>;
}

/** A job that is under way has stored how many of these it has done, so they cannot change. */
const BATCH = { groups: 100, rows: 1000 };

function batchesOf(groups: Group[]): Group[][] {
  const batches: Group[][] = [];
  let rows = 0;
  for (const group of groups) {
    const last = batches.at(-1);
    rows += group.length;
    if (last && last.length < BATCH.groups && rows <= BATCH.rows) last.push(group);
    else {
      batches.push([group]);
      rows = group.length;
    }
  }
  return batches;
}

export function toOpenFile(importer: Importer, table: Table, notes: Words[]): OpenFile {
  return {
    ...importer,
    table,
    batches: batchesOf(importer.groups),
    report: (outcomes) => reportOf(importer.about, table, notes, outcomes),
  };
}
