export { enqueue, type Job } from './queue';
export { handle, JobRunner, type JobHandler, type JobOutcome } from './runner';
