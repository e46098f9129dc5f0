import './tables';

export { audienceOf, priorityOf, type Audience, type Recipient } from './audiences';
export {
  consentNeededFor,
  consentOf,
  grantConsent,
  obeyPhone,
  STOPPED,
  takeBackConsent,
} from './consent';
export { contactOf, orderOf, type OrderEvent, type ShopEvent } from './events';
export { allowanceFor, causeOf, hasCausedEnough, isSpent, mailboxOf } from './limits';
export {
  dropMail,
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
export { asSheReadIt, shoppersWords, staffsWords } from './wording';
export { chatText, forShopper, type MessageWords } from './words';
