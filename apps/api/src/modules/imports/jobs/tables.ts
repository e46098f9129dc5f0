import { holdsNoPersonalData, holdsPersonalData, type Flag, type Json } from '../../../platform/db';
import type { Outcome, ProductImport } from '../products';
import type { FileChoices, ImportJob, ImportJobChoices, Verdict } from './schemas';
import { withoutRowsOf } from './erase-rows';

/** Files that are previewed, brought in and perhaps undone together. */
export interface ImportJobRow {
  id: string;
  actorId: string;
  state: ImportJob['state'];
  choices: Json<ImportJobChoices>;
  revision: number;
  undone: number;
  kept: number;
  /** The time that its files' counts of stock are true of. */
  previewedAt: number;
  createdAt: number;
}

export interface ImportJobFileRow {
  id: string;
  moveId: string;
  name: string;
  choices: Json<FileChoices>;
  kind: ProductImport['kind'] | null;
  position: number;
  verdict: Json<Verdict>;
  rowCount: number;
  rowsDone: number;
  finished: Flag;
}

/** What an import job did to one thing, and what undoing it needs. Each kind has its own shapes. */
export interface Change<Previous = unknown, Result = unknown> {
  kind: 'product' | 'category' | 'customer' | 'profile' | 'past-order' | 'redirect';
  subjectId: string;
  /** Null if the import job made it. */
  previous: Previous | null;
  /** To tell whether it has been touched since. */
  result: Result;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    moves: ImportJobRow;
    dryRuns: { filesHash: string; createdAt: number };
    moveFiles: ImportJobFileRow;
    moveChunks: { fileId: string; position: number; content: string };
    moveSteps: { fileId: string; position: number; outcome: Json<Outcome> };
    moveChanges: Pick<Change, 'kind' | 'subjectId'> & {
      id: string;
      moveId: string;
      previous: Json<unknown>;
      result: Json<unknown>;
    };
  }
}
holdsPersonalData('moveFiles', {
  mentionedIn: { verdict: ['phones', 'emails'] },
  erase: { verdict: withoutRowsOf },
  plain: ['name', 'choices', 'kind'],
  withheld: 'all',
});
// The seller's own file, which goes once it is imported, or after a day.
holdsPersonalData('moveChunks', { withheld: 'all' });
holdsPersonalData('moveSteps', {
  mentionedIn: { outcome: ['phones', 'emails'] },
  erase: { outcome: withoutRowsOf },
  withheld: 'all',
});
holdsPersonalData('moveChanges', {
  by: { subjectId: ['customerIds', 'pastOrderIds'] },
  withheld: 'all',
});
holdsNoPersonalData('moves', 'dryRuns');
