import type { FeedEventType } from '@pallu/rules';
import { holdsNoPersonalData, type Json } from '../../../platform/db';
import type { FeedEvent } from '../feed';

/** It answered 410; it took nothing for three days; the shop is a restored copy, perhaps a rehearsal; or its secret cannot be decrypted. */
export const STOPS = ['gone', 'failing', 'restored', 'secret-lost'] as const;
export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export const PROBLEMS = ['timeout', 'unreachable', 'not-public'] as const;

export interface EndpointRow {
  id: string;
  url: string;
  /** A sealed list of secrets, the newest first. */
  secret: string;
  events: Json<FeedEventType[]>;
  /** Its place in the feed. Each event up to there that it wants has a delivery. */
  readTo: number;
  stopped: (typeof STOPS)[number] | null;
  deliveredAt: number | null;
  createdAt: number;
}

/** An HTTP status, or why none came. */
export interface Attempt {
  answer: number | null;
  problem: (typeof PROBLEMS)[number] | null;
}

export interface DeliveryRow extends Attempt {
  id: string;
  endpointId: string;
  /** The body, exactly as every attempt sends it. */
  event: Json<FeedEvent>;
  status: (typeof DELIVERY_STATUSES)[number];
  attempts: number;
  /** Null unless it is pending. */
  nextAt: number | null;
  triedAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    webhookEndpoints: EndpointRow;
    webhookDeliveries: DeliveryRow;
  }
}
holdsNoPersonalData('webhookEndpoints', 'webhookDeliveries');

/** Calls URLs that the owner has typed. */
export interface WebhookSender {
  mayCall(url: string): Promise<boolean>;
  post(url: string, headers: Record<string, string>, body: string): Promise<Attempt>;
}
