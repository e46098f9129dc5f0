import type { Body, Query, Reply } from '../contract';
import type {
  Device,
  Message,
  ShopperMessage,
  ShopperReply,
  WhatsAppState,
} from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** What shoppers are sent, and what they write back. */
export class Messages extends Resource {
  /** WhatsApp messages that wait to be sent by hand, oldest first. */
  queue(
    query: Query<'listWaitingMessages'> = {},
    options?: CallOptions,
  ): Promise<Page<ShopperMessage>> {
    return this.http.page('/api/messages/queue', { ...options, query });
  }

  /** Takes a message out of the queue, or puts it back. */
  mark(id: string, body: Body<'markMessage'>, options?: CallOptions): Promise<ShopperMessage> {
    return this.http.json('patch', '/api/messages/queue/{id}', { ...options, path: { id }, body });
  }

  /** Skips every waiting message up to and including one. */
  skip(body: Body<'skipMessages'>, options?: CallOptions): Promise<Reply<'skipMessages'>> {
    return this.http.json('post', '/api/messages/queue/skip', { ...options, body });
  }

  /** Replies that nobody has dealt with, oldest first. */
  replies(query: Query<'listReplies'> = {}, options?: CallOptions): Promise<Page<ShopperReply>> {
    return this.http.page('/api/messages/replies', { ...options, query });
  }

  /** Marks a reply as dealt with, or not. */
  markReply(id: string, body: Body<'markReply'>, options?: CallOptions): Promise<ShopperReply> {
    return this.http.json('patch', '/api/messages/replies/{id}', {
      ...options,
      path: { id },
      body,
    });
  }

  /** One order's messages, whether each arrived, and its replies. */
  ofOrder(id: string, options?: CallOptions): Promise<Reply<'listOrderMessages'>> {
    return this.http.json('get', '/api/orders/{id}/messages', { ...options, path: { id } });
  }
}

/** The shop's account with the WhatsApp Cloud API. */
export class WhatsApp extends Resource {
  /** Its webhook, its templates and today's count. */
  get(options?: CallOptions): Promise<WhatsAppState> {
    return this.http.json('get', '/api/whatsapp', { ...options });
  }

  /** Creates missing templates, and reads their approval now. */
  check(options?: CallOptions): Promise<WhatsAppState> {
    return this.http.json('post', '/api/whatsapp/check', { ...options });
  }
}

/** The caller's browsers that get alerts by web push. */
export class Devices extends Resource {
  /** With the public key to subscribe to. */
  list(options?: CallOptions): Promise<Reply<'listDevices'>> {
    return this.http.json('get', '/api/devices', { ...options });
  }

  /** Saves a push subscription, or changes what it hears. */
  save(body: Body<'saveDevice'>, options?: CallOptions): Promise<Device> {
    return this.http.json('put', '/api/devices', { ...options, body });
  }

  /** Ends its alerts. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/devices/{id}', { ...options, path: { id } });
  }

  /** Sends it a trial alert. */
  test(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/devices/{id}/test', { ...options, path: { id } });
  }
}
