import type { Body, Query, Reply } from '../contract';
import type { WebhookDelivery, WebhookEndpoint } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** The URLs that are sent the feed's events. Only a superadmin who has signed in can manage them. */
export class Webhooks extends Resource {
  list(options?: CallOptions): Promise<WebhookEndpoint[]> {
    return this.http.json('get', '/api/webhook-endpoints', { ...options });
  }

  /** The answer's `secret`, for `verifyWebhook`, is given only now. */
  add(
    body: Body<'addWebhookEndpoint'>,
    options?: CallOptions,
  ): Promise<Reply<'addWebhookEndpoint'>> {
    return this.http.json('post', '/api/webhook-endpoints', { ...options, body });
  }

  remove(id: string, options?: CallOptions): Promise<Reply<'removeWebhookEndpoint'>> {
    return this.http.json('delete', '/api/webhook-endpoints/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** The old secret signs too, for a day. */
  rotateSecret(id: string, options?: CallOptions): Promise<Reply<'rotateWebhookSecret'>> {
    return this.http.json('post', '/api/webhook-endpoints/{id}/rotate', {
      ...options,
      path: { id },
    });
  }

  /** Starts one that has stopped, and sends what it missed. */
  resume(id: string, options?: CallOptions): Promise<WebhookEndpoint> {
    return this.http.json('post', '/api/webhook-endpoints/{id}/resume', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Its log, newest first. */
  deliveries(
    id: string,
    query: Query<'listWebhookDeliveries'> = {},
    options?: CallOptions,
  ): Promise<Page<WebhookDelivery>> {
    return this.http.page('/api/webhook-endpoints/{id}/deliveries', {
      ...options,
      path: { id },
      query,
    });
  }

  /** Sends an event again, with the same id and body. */
  replay(id: string, deliveryId: string, options?: CallOptions): Promise<WebhookDelivery> {
    return this.http.json('post', '/api/webhook-endpoints/{id}/deliveries/{deliveryId}/replay', {
      ...options,
      path: { id, deliveryId },
    });
  }
}
