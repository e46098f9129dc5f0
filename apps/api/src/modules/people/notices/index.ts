export { audienceOf, PRIORITIES, type Hearer } from './audiences';
export { contactOf, orderOf, type OrderEvent, type ShopEvent } from './events';
export { allowanceFor, isSpent } from './limits';
export { renderMail, requireMailer, sendMailJob, type Mail, type Mailer } from './mail';
export { addMessage, findMessage, moveMessage, sweepMessages, type NewMessage } from './outbox';
export { wordEvent } from './wording';
export type { Words } from './words';
