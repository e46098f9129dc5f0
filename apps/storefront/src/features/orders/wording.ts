import type { Order } from '@pallu/sdk';
import type { Tone } from '@pallu/ui';

export const STATUSES: Record<Order['status'], { label: string; tone: Tone }> = {
  pending: { label: 'Awaiting payment', tone: 'warning' },
  processing: { label: 'Processing', tone: 'info' },
  packed: { label: 'Packed', tone: 'info' },
  'in-transit': { label: 'In transit', tone: 'info' },
  delivered: { label: 'Delivered', tone: 'good' },
  cancelled: { label: 'Cancelled', tone: 'bad' },
  expired: { label: 'Lapsed', tone: 'neutral' },
  refused: { label: 'Not accepted', tone: 'bad' },
  returned: { label: 'Returned', tone: 'neutral' },
};

export const JOURNEY: Order['status'][] = ['processing', 'packed', 'in-transit', 'delivered'];
