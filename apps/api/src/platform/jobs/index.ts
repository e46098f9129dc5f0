export { dequeue, enqueue, findStuckJob, hasten, isQueued, type Job } from './queue';
export { backoff, handle, JobRunner, type JobHandler, type JobOutcome } from './runner';
