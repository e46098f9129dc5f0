import type { Body } from '../contract';
import type { Message, User } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Roles. These calls are for a superadmin only. */
export class Users extends Resource {
  /** Everyone with a staff role. */
  admins(options?: CallOptions): Promise<User[]> {
    return this.http.json('get', '/api/users/admins', { ...options });
  }

  /** Makes a user an admin, or an admin a user. It holds at once. */
  updateRole(body: Body<'updateRole'>, options?: CallOptions): Promise<Message> {
    return this.http.json('patch', '/api/users/update-role', { ...options, body });
  }
}
