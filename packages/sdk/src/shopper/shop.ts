import type { Body, Reply } from '../contract';
import type { ExchangeRates, ShopProfile } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** What the shop says about itself. */
export class Shop extends Resource {
  /** Its name, contacts, legal details, shipping terms and ways to pay. */
  get(options?: CallOptions): Promise<ShopProfile> {
    return this.http.json('get', '/api/shop', { ...options });
  }

  /** Exchange rates for showing prices. Every charge is in rupees. */
  rates(options?: CallOptions): Promise<ExchangeRates> {
    return this.http.json('get', '/api/rates', { ...options });
  }

  /** Opens a ticket with the seller, and mails a copy to the sender. */
  contact(body: Body<'contactSeller'>, options?: CallOptions): Promise<Reply<'contactSeller'>> {
    return this.http.json('post', '/api/contact', { ...options, body });
  }

  /** What she wrote through `contact`, and the answers. */
  ticket(token: string, options?: CallOptions): Promise<Reply<'getTicketPage'>> {
    return this.http.json('get', '/api/tickets/by-token/{token}', { ...options, path: { token } });
  }

  /** Where a path that has no page leads, such as a link to the seller's former shop. */
  followOldLink(path: string, options?: CallOptions): Promise<Reply<'followOldLink'>> {
    return this.http.json('post', '/api/old-links', { ...options, body: { path } });
  }

  /** A text that stays the same for as long as every public answer does. */
  async edition(options?: CallOptions): Promise<string> {
    const reply: Reply<'getEdition'> = await this.http.json('get', '/api/edition', { ...options });
    return reply.edition;
  }

  /** Resolves once the shop and its database can serve. */
  health(options?: CallOptions): Promise<Reply<'getHealth'>> {
    return this.http.json('get', '/api/health', { ...options });
  }
}
