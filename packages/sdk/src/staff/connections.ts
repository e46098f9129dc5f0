import type { Finding } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** For the owner. */
export class Connections extends Resource {
  /** Tries each configured service with a harmless call, and looks at the disk, backups and webhooks. */
  check(options?: CallOptions): Promise<Finding[]> {
    return this.http.json('post', '/api/connections/check', { timeout: 90_000, ...options });
  }
}
