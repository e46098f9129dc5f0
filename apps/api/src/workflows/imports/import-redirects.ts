import { msg } from '@pallu/messages';
import type { Change } from '../../modules/imports/jobs';
import {
  count,
  emptyOutcome,
  forgetSourceHashes,
  indexSourceHashes,
  readEntries,
  readSourceHashes,
  refuse,
  saveSourceHashes,
  toSourceHashesRow,
  type Group,
  type Outcome,
} from '../../modules/imports/products';
import type { RedirectsFile } from '../../modules/imports/redirects';
import { lockRedirects, readTarget, refuseLoop, setRedirect } from '../../modules/site/redirects';
import type { Reader, Tx } from '../../platform/db';
import type { Table } from '../../platform/sheets';
import type { Importer } from './importer';

const SOURCE = 'redirects';

/** By their targets, before and after. */
type RedirectChange = Change<string, string>;

export function redirectImporter(shopDb: Reader, table: Table, file: RedirectsFile): Importer {
  async function plan(
    db: Reader,
    groups: Group[],
    pending: Map<string, string>,
  ): Promise<{ outcome: Outcome; changes: RedirectChange[] }> {
    const outcome = emptyOutcome();
    const changes: RedirectChange[] = [];
    const entries = readEntries(table, groups, file.read, outcome, 'link');
    const said = indexSourceHashes(
      await readSourceHashes(
        db,
        entries.map(({ item }) => item.from),
      ),
      SOURCE,
    );
    for (const {
      rows,
      item: { from, to },
    } of entries) {
      const previous = (await readTarget(db, from)) ?? null;
      // What the file said before does not undo the seller's edit.
      if (previous === to || said.last(from)?.to === to) {
        count(outcome, 'unchanged');
        continue;
      }
      try {
        await refuseLoop(db, { from, to }, pending);
        pending.set(from, to);
        changes.push({ kind: 'redirect', subjectId: from, previous, result: to });
        count(outcome, previous ? 'updated' : 'created');
        if (!to.startsWith('/'))
          outcome.warnings.push({
            row: rows[0].number,
            message: msg('This link leads to another site.'),
          });
      } catch (reason) {
        refuse(outcome, rows, reason, 'link');
      }
    }
    return { outcome, changes };
  }

  const previewed = new Map<string, string>();
  return {
    about: { kind: 'redirects', format: table.find('Redirect from') ? 'shopify' : 'sheet' },
    groups: file.groups,
    preview: async (groups) => (await plan(shopDb, groups, previewed)).outcome,
    async write(tx, groups) {
      await lockRedirects(tx);
      const planned = await plan(tx, groups, new Map());
      for (const { subjectId, result } of planned.changes) await setRedirect(tx, subjectId, result);
      await saveSourceHashes(
        tx,
        planned.changes.map(({ subjectId, result }) =>
          toSourceHashesRow(subjectId, SOURCE, { to: result }),
        ),
      );
      return planned;
    },
  };
}

export async function undoRedirects(tx: Tx, changes: Change[]): Promise<number> {
  await lockRedirects(tx);
  const undone: string[] = [];
  for (const { subjectId, previous, result } of changes as RedirectChange[]) {
    if ((await readTarget(tx, subjectId)) !== result) continue;
    await setRedirect(tx, subjectId, previous);
    undone.push(subjectId);
  }
  await forgetSourceHashes(tx, undone);
  return undone.length;
}
