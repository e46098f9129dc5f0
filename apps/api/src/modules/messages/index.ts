import './broadcasts/tables';
import './tables';

export { audienceOf, priorityOf, type Audience, type Recipient } from './audiences';
export { listBroadcasts, presentBroadcast } from './broadcasts/present';
export {
  broadcastChoicesSchema,
  broadcastListSchema,
  broadcastPlanSchema,
  broadcastPreviewSchema,
  broadcastSchema,
  newBroadcastSchema,
  type Broadcast,
  type BroadcastChoices,
  type BroadcastList,
  type BroadcastPlan,
  type BroadcastPreview,
  type NewBroadcast,
  type Subject,
} from './broadcasts/schemas';
export {
  addBroadcast,
  broadcastJob,
  findBroadcast,
  getBroadcast,
  isInOutbox,
  moveRecipient,
  recipientsOf,
  stopBroadcast,
  stopRestoredBroadcasts,
  toldOf,
  type Addressee,
} from './broadcasts/store';
export type { BroadcastChannel, BroadcastRow, SubjectKind } from './broadcasts/tables';
export type { News } from './broadcasts/words';
export {
  consentNeededFor,
  consentOf,
  grantConsent,
  listOffers,
  noteOffers,
  obeyPhone,
  offersOf,
  STOPPED,
  takeBackConsent,
  WAITING_LIST,
} from './consent';
export { contactOf, orderOf, type OrderEvent, type ShopEvent } from './events';
export { allowanceFor, causeOf, hasCausedEnough, isSpent, mailboxOf } from './limits';
export {
  dropMail,
  isWorthResending,
  listFailedMail,
  MAIL_ATTEMPTS,
  queueMail,
  renderMail,
  requireMailer,
  retryMail,
  sendMailJob,
  type Mailer,
} from './mail';
export {
  MessengerFailure,
  sendWhatsAppJob,
  type ChatContent,
  type FailureKind,
  type Inbound,
  type Messenger,
  type MessengerNews,
  type Receipt,
  type TemplateState,
} from './messenger';
export {
  addMessage,
  billsAbout,
  countSentSince,
  findChatMessage,
  findMessage,
  messagesAbout,
  moveMessage,
  sweepMessages,
  type NewMessage,
} from './outbox';
export { dropPieceNews, waitersInTapQueue } from './piece-news';
export { isPushService, sendPushJob, type Push, type Pusher, type PushKeys } from './push';
export { addReply, listOpenReplies, markReply, repliesAbout, wasHeard } from './replies';
export {
  presentMessage,
  presentReply,
  shopperMessageSchema,
  shopperReplySchema,
  whatsAppStateSchema,
} from './schemas';
export { LONGEST_WARNING, refreshMessages } from './staleness';
export { clearTrouble, keepPushKeys, noteTrouble, readPushKeys, readTrouble } from './state';
export type { MessageRow } from './tables';
export { listWaiting, markTapped, presentQueued, skipWaiting } from './tap-queue';
export {
  approvedLanguage,
  fillTemplate,
  listTemplateStates,
  readButton,
  saveTemplateState,
  SIGN_IN_CODE_MINUTES,
  templateFor,
  templatesFor,
  type Template,
} from './templates';
export { checkWording, listWordings, wordingsSchema } from './rewording';
export { problemOf } from './staff-words';
export { TROUBLE_WORDS } from './staff-words';
export { asSheReadIt, shoppersWords, staffsWords } from './wording';
export { chatText, forShopper, type MessageWords } from './words';
export {
  cursorSchema,
  feedEventSchema,
  latestCursor,
  readFeed,
  restartFeed,
  sweepFeed,
} from './feed';
export {
  collectEvents,
  endpointsWithWork,
  listDeliveries,
  nextDelivery,
  recordAttempt,
  replayDelivery,
  signedHeaders,
  sweepDeliveries,
} from './webhooks/deliveries';
export {
  addEndpoint,
  listEndpoints,
  MOST_ENDPOINTS,
  removeEndpoint,
  resumeEndpoint,
  stopRestoredEndpoints,
} from './webhooks/endpoints';
export {
  deliverySchema,
  endpointSchema,
  presentDelivery,
  presentEndpoint,
} from './webhooks/schemas';
export type { WebhookSender } from './webhooks/tables';
