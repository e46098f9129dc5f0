export { enqueue, hasten, type Job } from './queue';
export { handle, JobRunner, type JobHandler, type JobOutcome } from './runner';
export { dropJob, listTroubledJobs, retryJob } from './troubled';
