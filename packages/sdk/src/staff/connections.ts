import type { Body, Reply } from '../contract';
import type { Connection, Finding } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** For the owner. */
export class Connections extends Resource {
  /** Each service's state and form. No saved secret is in it. */
  list(options?: CallOptions): Promise<Connection[]> {
    return this.http.json('get', '/api/connections', { ...options });
  }

  /** Tries the details, and saves them if they work. */
  connect(
    name: Connection['name'],
    body: Body<'connectService'>,
    options?: CallOptions,
  ): Promise<Reply<'connectService'>> {
    return this.http.json('post', '/api/connections/{name}', {
      timeout: 90_000,
      ...options,
      path: { name },
      body,
    });
  }

  disconnect(
    name: Connection['name'],
    body: Body<'disconnectService'>,
    options?: CallOptions,
  ): Promise<Reply<'disconnectService'>> {
    return this.http.json('post', '/api/connections/{name}/remove', {
      timeout: 90_000,
      ...options,
      path: { name },
      body,
    });
  }

  /** Its ticket, for `backupUrl`, works once and for two minutes. */
  askForBackup(body: Body<'askForBackup'>, options?: CallOptions): Promise<Reply<'askForBackup'>> {
    return this.http.json('post', '/api/backups', { ...options, body });
  }

  /** Of a tar file that `pallu restore` takes. */
  backupUrl(ticket: string): string {
    return this.http.url('/api/backups/{ticket}', { path: { ticket } });
  }

  /** Tries each configured service with a harmless call, and looks at the disk, backups and webhooks. */
  check(options?: CallOptions): Promise<Finding[]> {
    return this.http.json('post', '/api/connections/check', { timeout: 90_000, ...options });
  }

  /** Sends a mail to the caller's own email. A refusal gives the mail server's reason. */
  sendTestMail(options?: CallOptions): Promise<Reply<'sendTestMail'>> {
    return this.http.json('post', '/api/connections/test-mail', { timeout: 90_000, ...options });
  }
}
