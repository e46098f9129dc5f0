import type { Body, Query, Reply } from '../contract';
import type { Activity, Invitation } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** Inviting staff, and what they have done. */
export class Team extends Resource {
  /** Invitations that can still be accepted. */
  invitations(options?: CallOptions): Promise<Invitation[]> {
    return this.http.json('get', '/api/invitations', { ...options });
  }

  /** Makes a link by which one person can join. It is given only now. */
  invite(body: Body<'inviteStaff'>, options?: CallOptions): Promise<Reply<'inviteStaff'>> {
    return this.http.json('post', '/api/invitations', { ...options, body });
  }

  /** Makes a link useless. */
  withdraw(id: string, options?: CallOptions): Promise<Reply<'withdrawInvitation'>> {
    return this.http.json('delete', '/api/invitations/{id}', { ...options, path: { id } });
  }

  /** What a link's token offers. */
  check(token: string, options?: CallOptions): Promise<Invitation> {
    return this.http.json('post', '/api/invitations/check', {
      ...options,
      body: { token },
      repeatable: true,
    });
  }

  /** For a helper with no email: makes her account, gives it the link's role, and signs in. */
  joinByPhone(body: Body<'joinByPhone'>, options?: CallOptions): Promise<Reply<'joinByPhone'>> {
    return this.http.json('post', '/api/invitations/join', { ...options, body });
  }

  /** Gives the signed-in user the link's role. */
  accept(token: string, options?: CallOptions): Promise<Reply<'acceptInvitation'>> {
    return this.http.json('post', '/api/invitations/accept', {
      ...options,
      body: { token },
      repeatable: true,
    });
  }

  /** Who changed prices, settings, refunds and roles, newest first. */
  activity(query: Query<'listActivity'> = {}, options?: CallOptions): Promise<Page<Activity>> {
    return this.http.page('/api/activity', { ...options, query });
  }
}
