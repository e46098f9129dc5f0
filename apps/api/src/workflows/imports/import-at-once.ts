import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  discardMove,
  showMove,
  type FileChoices,
  type Move,
  type Verdict,
} from '../../modules/imports/jobs';
import {
  emptyOutcome,
  Refusal,
  refuse,
  rememberMapping,
  type ImportOptions,
  type Mapping,
  type Outcome,
  type ProductImport,
} from '../../modules/imports/products';
import { sum } from '../../platform/collections';
import { invalid, ShopError } from '../../platform/errors';
import type { UploadedFile } from '../../platform/http';
import { openFile } from './open-file';
import { beginMove, startMove } from './prepare-move';
import { previewFile } from './preview-files';
import { advanceMove } from './run-move';

const STOPPED =
  'The import was cut short before this row. Download the refused rows and send them again.';

interface Request extends ImportOptions, FileChoices {
  actorId: string;
  mapping: Mapping | undefined;
}

/** Imports a file of products within the request, or with `dryRun` says what that would do. */
export async function importProducts(
  shop: Shop,
  content: Buffer,
  request: Request,
): Promise<ProductImport> {
  const file = await openFile(shop, content, { ...request, onlyProducts: true });
  if (request.dryRun) return previewFile(file);
  const { mapping } = request;
  if (mapping) await shop.db.transact((tx) => rememberMapping(tx, file.table.headings, mapping));
  const outcomes: Outcome[] = [];
  let done = 0;

  for (const groups of file.batches) {
    await yieldToRequests();
    try {
      outcomes.push((await shop.db.transact((tx) => file.write(tx, groups))).outcome);
    } catch (error) {
      if (done === 0) throw error;
      // Some products are in by now. Saying which are not lets the rest follow without doubles.
      shop.log.error({ err: error }, 'An import was cut short');
      const rest = emptyOutcome();
      for (const rows of file.groups.slice(done)) refuse(rest, rows, new Refusal(rows[0], STOPPED));
      return file.report([...outcomes, rest]);
    }
    // Batch by batch, so that no shopper's request has the whole file to catch up with.
    await shop.shelf.refresh().catch(() => undefined);
    done += groups.length;
  }
  return file.report(outcomes);
}

function refusalOf({ problem, unmatched }: Verdict): ShopError {
  const message = problem ?? '';
  return unmatched
    ? new ShopError(400, 'columns_needed', message, unmatched)
    : invalid('file', message);
}

interface ImportReport extends ProductImport {
  moveId: string | null;
  files: Move['files'];
}

/** Several files give the first one's report, with the counts, refusals and warnings of all. */
function summarise({ _id, state, files }: Move): ImportReport {
  const reports = files.flatMap(({ report }) => report ?? []);
  const [first] = reports;
  if (!first) throw files[0] ? refusalOf(files[0]) : invalid('file', 'The import was stopped.');
  const problems = files.flatMap(({ name, problem }) =>
    problem ? { message: `${name}: ${problem}`, rows: [] } : [],
  );
  return {
    ...first,
    created: sum(reports, ({ created }) => created),
    updated: sum(reports, ({ updated }) => updated),
    unchanged: sum(reports, ({ unchanged }) => unchanged),
    failed: reports.flatMap(({ failed }) => failed),
    warnings: [...problems, ...reports.flatMap(({ warnings }) => warnings)],
    moveId: state === 'preview' ? null : _id,
    files: files.length > 1 ? files : [],
  };
}

/** Makes a move of files of any kind, and waits for it. If this process dies, the move's job goes on. */
export async function importFiles(
  shop: Shop,
  files: UploadedFile[],
  { actorId, dryRun, ...choices }: Request,
): Promise<ImportReport> {
  const { db } = shop;
  const move = await beginMove(shop, actorId, files, choices);
  if (dryRun || !move.files.some(({ report }) => report)) {
    await db.transact((tx) => discardMove(tx, move._id));
    return summarise(move);
  }
  await db.transact((tx) => startMove(tx, move._id, undefined, tx.now + MINUTE));
  while (await advanceMove(shop, move._id)) await yieldToRequests();
  return summarise(await showMove(db, move._id));
}
