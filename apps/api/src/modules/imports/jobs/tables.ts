import type { Flag, Json } from '../../../platform/db';
import type { Outcome, ProductImport } from '../products';
import type { FileChoices, Move, MoveChoices, Verdict } from './schemas';

/** Files that are previewed, brought in and perhaps undone together. */
export interface MoveRow {
  id: string;
  actorId: string;
  state: Move['state'];
  choices: Json<MoveChoices>;
  revision: number;
  undone: number;
  kept: number;
  createdAt: number;
}

export interface MoveFileRow {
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

/** What a move did to one thing, and what undoing it needs. Each kind has its own shapes. */
export interface Change<Previous = unknown, Result = unknown> {
  kind: 'product' | 'category' | 'customer' | 'profile' | 'past-order' | 'redirect';
  subjectId: string;
  /** Null if the move made it. */
  previous: Previous | null;
  /** To tell whether it has been touched since. */
  result: Result;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    moves: MoveRow;
    moveFiles: MoveFileRow;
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
