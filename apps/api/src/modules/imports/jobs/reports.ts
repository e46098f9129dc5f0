import { msg } from '@pallu/messages';
import { sum } from '../../../platform/collections';
import { invalid, ShopError } from '../../../platform/errors';
import type { ProductImport } from '../products';
import type { ImportJob } from './schemas';

/** The first file's report, with the counts, refusals and warnings of all. It throws if no file could be used. */
export function combinedReport({ files }: ImportJob): ProductImport {
  const reports = files.flatMap(({ report }) => report ?? []);
  const [first] = reports;
  if (!first) {
    const message = files[0]?.problem ?? msg('The import was stopped.');
    const unmatched = files[0]?.unmatched;
    throw unmatched
      ? new ShopError(400, 'columns_needed', message, unmatched)
      : invalid('file', message);
  }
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
  };
}
