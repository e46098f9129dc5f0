import { msg, type Phrase } from '@pallu/messages';
import type { Order } from '@pallu/sdk';
import type { Tone } from '@pallu/ui';

export const STATUSES: Record<Order['status'], { label: Phrase; tone: Tone }> = {
  pending: { label: msg('Awaiting payment'), tone: 'warning' },
  processing: { label: msg('Processing'), tone: 'info' },
  packed: { label: msg('Packed'), tone: 'info' },
  'in-transit': { label: msg('In transit'), tone: 'info' },
  delivered: { label: msg('Delivered'), tone: 'good' },
  cancelled: { label: msg('Cancelled'), tone: 'bad' },
  expired: { label: msg('Expired'), tone: 'neutral' },
  refused: { label: msg('Not accepted'), tone: 'bad' },
  returned: { label: msg('Returned'), tone: 'neutral' },
};

export const JOURNEY: Order['status'][] = ['processing', 'packed', 'in-transit', 'delivered'];
