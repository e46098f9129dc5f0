import type { Announcement, Banner, Message } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The announcement bar. */
export class Announcements extends Resource {
  /** Its messages, and whether it is shown. */
  get(options?: CallOptions): Promise<Announcement> {
    return this.http.json('get', '/api/announcements', { ...options });
  }
}

/** The home page's banners. */
export class Banners extends Resource {
  /** The filled slots, in order. */
  list(options?: CallOptions): Promise<Banner[]> {
    return this.http.json('get', '/api/carousel-images', { ...options });
  }
}

/** The newsletter. */
export class Newsletter extends Resource {
  /** Joins it. Joining twice changes nothing. */
  subscribe(email: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/newsletter', { ...options, body: { email } });
  }

  /** Leaves it, with the token from the link in a mail. */
  unsubscribe(token: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/newsletter/unsubscribe', { ...options, body: { token } });
  }

  /** The same, as a mail program does it from the `List-Unsubscribe` header. */
  unsubscribeInOneClick(token: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/newsletter/one-click', { ...options, query: { token } });
  }
}
