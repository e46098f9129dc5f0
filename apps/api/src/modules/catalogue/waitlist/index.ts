export { contactOfWaiter, describeWait, listWaitingLists, waitingListSchema } from './lists';
export {
  addWaiter,
  forgetWaiter,
  readDueWaiters,
  markTold,
  sweepWaiters,
  waitAgain,
  waitersWithoutPiece,
} from './store';
