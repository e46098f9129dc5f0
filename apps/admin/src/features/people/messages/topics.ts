import { msg, type Phrase } from '@pallu/messages';
import type { ChatTopic } from '@pallu/rules';

export const TOPICS: Record<ChatTopic, Phrase> = {
  confirmation: msg('Order confirmed'),
  codCheck: msg('Please confirm cash on delivery'),
  hold: msg('A booking expires soon'),
  dispatch: msg('Dispatched, with tracking'),
  delivery: msg('Delivered'),
  refund: msg('Refund made'),
  askedFor: msg('A piece is back, or a lot has opened'),
  broadcast: msg('Your broadcasts'),
};
