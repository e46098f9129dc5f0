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
  importJobChangesSchema,
  importJobSchema,
  importJobSummarySchema,
  type FileChoices,
  type ImportJob,
  type ImportJobChanges,
  type ImportJobChoices,
  type Verdict,
} from './schemas';
export {
  changeImportJob,
  createImportJob,
  discardImportJob,
  findImportJob,
  listImportJobs,
  lockImportJob,
  lockPreview,
  importStepJob,
  showImportJob,
  sweepImportJobs,
} from './store';
export type { Change, ImportJobRow } from './tables';
export { MAX_FILES, refuseTooMuch, unpack } from './unpack';
