import type { Body, Query } from '../contract';
import type { Message, Review, Ticket } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** Buyers' reviews. */
export class Reviews extends Resource {
  /** All of them, hidden ones too, newest first. */
  list(query: Query<'listReviews'> = {}, options?: CallOptions): Promise<Page<Review>> {
    return this.http.page('/api/reviews', { ...options, query });
  }

  /** Hides an abusive review, or shows it again. */
  update(id: string, body: Body<'updateReview'>, options?: CallOptions): Promise<Message> {
    return this.http.json('patch', '/api/reviews/{id}', { ...options, path: { id }, body });
  }
}

/** Messages from the contact form. */
export class Tickets extends Resource {
  /** Newest first. */
  list(query: Query<'listTickets'> = {}, options?: CallOptions): Promise<Page<Ticket>> {
    return this.http.page('/api/tickets', { ...options, query });
  }

  /** Adds an answer to the sender's page, and mails it to her. */
  answer(id: string, text: string, options?: CallOptions): Promise<Ticket> {
    return this.http.json('post', '/api/tickets/{id}/answers', {
      ...options,
      path: { id },
      body: { text },
      repeatable: true,
    });
  }

  /** Resolves or reopens a ticket. */
  update(id: string, body: Body<'updateTicket'>, options?: CallOptions): Promise<Ticket> {
    return this.http.json('patch', '/api/tickets/{id}', { ...options, path: { id }, body });
  }
}
