export {
  contactOfWaiter,
  describeWait,
  listWaitingLists,
  waitingListSchema,
  waitsOf,
} from './lists';
export {
  addWaiter,
  forgetWaiters,
  readDueWaiters,
  markTold,
  sweepWaiters,
  waitAgain,
  waitersWithoutPiece,
} from './store';
