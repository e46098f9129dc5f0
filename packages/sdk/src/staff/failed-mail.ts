import type { FailedMail, Message } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Mail that could not be sent. */
export class FailedMails extends Resource {
  /** The latest 100, whether still being retried or given up. */
  list(options?: CallOptions): Promise<FailedMail[]> {
    return this.http.json('get', '/api/failed-mail', { ...options });
  }

  /** Tries one again now. */
  retry(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/failed-mail/{id}/retry', { ...options, path: { id } });
  }

  /** Gives one up. */
  delete(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/failed-mail/{id}', { ...options, path: { id } });
  }
}
