import type { Reply } from '../contract';
import type { Finding } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** For the owner. */
export class Connections extends Resource {
  /** Tries each configured service with a harmless call, and looks at the disk, backups and webhooks. */
  check(options?: CallOptions): Promise<Finding[]> {
    return this.http.json('post', '/api/connections/check', { timeout: 90_000, ...options });
  }

  /** Sends a mail to the caller's own email. A refusal gives the mail server's reason. */
  sendTestMail(options?: CallOptions): Promise<Reply<'sendTestMail'>> {
    return this.http.json('post', '/api/connections/test-mail', { timeout: 90_000, ...options });
  }
}
