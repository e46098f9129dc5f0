import type { ChatTopic } from '@pallu/rules';

export const TOPICS: Record<ChatTopic, string> = {
  confirmation: 'Order confirmed',
  codCheck: 'Please confirm cash on delivery',
  hold: 'A hold is about to lapse',
  dispatch: 'Dispatched, with tracking',
  delivery: 'Delivered',
  refund: 'Refund made',
  askedFor: 'A piece is back, or a lot has opened',
};
