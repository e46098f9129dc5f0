export { dequeue, enqueue, hasten, type Job } from './queue';
export { backoff, handle, JobRunner, type JobHandler, type JobOutcome } from './runner';
