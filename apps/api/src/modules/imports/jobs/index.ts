import './tables';

export { forgetSending, noteSending } from './dry-runs';
export {
  addFile,
  changeFile,
  countSteps,
  finishFile,
  listFiles,
  packFile,
  readContent,
  readOutcomes,
  removeFile,
  saveStep,
} from './files';
export { recordChanges, takeLastChanges } from './journal';
export { combinedReport } from './reports';
export {
  fileChoicesSchema,
  moveChangesSchema,
  moveSchema,
  moveSummarySchema,
  type FileChoices,
  type Move,
  type MoveChanges,
  type MoveChoices,
  type Verdict,
} from './schemas';
export {
  changeMove,
  createMove,
  discardMove,
  findMove,
  listMoves,
  lockMove,
  lockPreview,
  moveJob,
  showMove,
  sweepMoves,
} from './store';
export type { Change, MoveRow } from './tables';
export { MAX_FILES, refuseTooMuch, unpack } from './unpack';
