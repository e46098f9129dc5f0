export {
  contactOfWaiter,
  describeWait,
  listWaitingLists,
  waitingListSchema,
  waitsOf,
} from './lists';
export { addWaiter, forgetWaiters, readDueWaiters, markTold, sweepWaiters } from './store';
