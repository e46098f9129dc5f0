import './tables';

export { buyerFor, findVisitor, isClaimOf, leaveOrder, lockBuyer, noteOrder } from './buyers';
export {
  addClaim,
  awaitsBill,
  claimsOn,
  getClaim,
  readClaims,
  readQueues,
  stands,
  updateClaims,
  type LiveClaim,
} from './claims';
export {
  addLive,
  getLive,
  getPiece,
  listLives,
  markEnded,
  piecesOfLive,
  productsNumbered,
  runningLives,
  updateLive,
} from './lives';
export { presentLivePage, readLiveFeeds, sellsDraft } from './page';
export {
  claimRequestSchema,
  liveChangesSchema,
  liveClaimSchema,
  livePageSchema,
  liveSchema,
  liveSummarySchema,
  newLiveSchema,
  visitorClaimSchema,
  visitorKeySchema,
  visitSchema,
  type Bill,
  type ClaimRequest,
  type Live,
  type LiveSummary,
  type NewLive,
  type ShownClaim,
  type Visit,
  type VisitorClaim,
  type WantedPiece,
} from './schemas';
export type { BuyerRow, ClaimRow, LiveRow } from './tables';
