import type { Body, Reply } from '../contract';
import type { ApiKey } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** API keys. Only a superadmin who has signed in can manage them. */
export class Keys extends Resource {
  list(options?: CallOptions): Promise<ApiKey[]> {
    return this.http.json('get', '/api/keys', { ...options });
  }

  /** The answer's `key` is given only now. */
  create(body: Body<'createKey'>, options?: CallOptions): Promise<Reply<'createKey'>> {
    return this.http.json('post', '/api/keys', { ...options, body });
  }

  /** Ends it at once, and closes its sockets. */
  revoke(id: string, options?: CallOptions): Promise<Reply<'revokeKey'>> {
    return this.http.json('delete', '/api/keys/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }
}
