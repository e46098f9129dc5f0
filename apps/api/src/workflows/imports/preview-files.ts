import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '../../context';
import type { FileChoices, Verdict } from '../../modules/imports/jobs';
import {
  FILE_KINDS,
  INVENTORY_WANTED,
  type Outcome,
  type Report,
} from '../../modules/imports/products';
import { ShopError } from '../../platform/errors';
import type { ImportRequest } from './import-products';
import type { OpenFile } from './importer';
import { openFile } from './open-file';

export interface Candidate {
  choices: FileChoices;
  read(): Promise<Buffer>;
}

export interface Previewed<File> {
  file: File;
  verdict: Verdict;
  rowCount: number;
}

async function previewFile(file: OpenFile): Promise<Report> {
  const outcomes: Outcome[] = [];
  for (const groups of file.batches) {
    await yieldToRequests();
    outcomes.push(await file.preview(groups));
  }
  return file.report(outcomes);
}

/** A file that cannot be used does not stop the others. */
export function verdictAgainst(error: unknown): Verdict {
  if (!(error instanceof ShopError) || error.status >= 500) throw error;
  const unmatched = error.code === 'columns_needed' ? (error.detail as Verdict['unmatched']) : null;
  return { report: null, problem: error.words, unmatched };
}

export function withoutAskingForInventory(report: Report): Report {
  const others = (warnings: Report['warnings']): Report['warnings'] =>
    warnings.filter(({ message }) => !isDeepStrictEqual(message, INVENTORY_WANTED));
  return { ...report, warnings: others(report.warnings), guesses: others(report.guesses) };
}

/** What each file would do, in the order that they would come in. One is in memory at a time. */
export async function previewFiles<File extends Candidate>(
  shop: Shop,
  files: File[],
  request: ImportRequest,
): Promise<Previewed<File>[]> {
  const rehearsal = files.length > 1 ? { categories: [], products: new Map() } : undefined;
  const previewed: Previewed<File>[] = [];
  const inventories: File[] = [];

  async function preview(file: File, mayWait: boolean): Promise<void> {
    try {
      const open = await openFile(shop, await file.read(), {
        ...request,
        ...file.choices,
        rehearsal,
      });
      // It may speak of products that a later file brings.
      if (mayWait && open.about.kind === 'inventory') return void inventories.push(file);
      const verdict = { report: await previewFile(open), problem: null, unmatched: null };
      previewed.push({ file, verdict, rowCount: open.table.rows.length });
    } catch (error) {
      previewed.push({ file, verdict: verdictAgainst(error), rowCount: 0 });
    }
  }
  for (const file of files) await preview(file, files.length > 1);
  for (const file of inventories) await preview(file, false);

  for (const { verdict } of inventories.length > 0 ? previewed : [])
    verdict.report &&= withoutAskingForInventory(verdict.report);
  const rank = ({ verdict }: Previewed<File>): number =>
    verdict.report ? FILE_KINDS.indexOf(verdict.report.kind) : -1;
  return previewed.sort((left, right) => rank(left) - rank(right));
}
