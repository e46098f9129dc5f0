import type { Body, Reply } from '../contract';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/**
 * Passkeys, for the back office's own pages. No API key can call these. A change fails with
 * `sign_in_again` unless the caller has just signed in.
 */
export class Passkeys extends Resource {
  /** Whether anyone in the shop has one. */
  inUse(options?: CallOptions): Promise<Reply<'getPasskeyUse'>> {
    return this.http.json('get', '/api/auth/passkey', { ...options });
  }

  /** Options for the browser, whose answer goes to `signIn`. */
  beginSignIn(options?: CallOptions): Promise<Reply<'beginPasskeySignIn'>> {
    return this.http.json('post', '/api/auth/passkey/options', { ...options });
  }

  /** Signs in, in place of any sign-in that the caller had. */
  signIn(
    body: Body<'signInWithPasskey'>,
    options?: CallOptions,
  ): Promise<Reply<'signInWithPasskey'>> {
    return this.http.json('post', '/api/auth/passkey', { ...options, body });
  }

  /** After a sign-in with the password. Each code works once. */
  useRecoveryCode(
    body: Body<'useRecoveryCode'>,
    options?: CallOptions,
  ): Promise<Reply<'useRecoveryCode'>> {
    return this.http.json('post', '/api/auth/recovery-code', { ...options, body });
  }

  /** The caller's own. */
  list(options?: CallOptions): Promise<Reply<'listPasskeys'>> {
    return this.http.json('get', '/api/passkeys', { ...options });
  }

  /** Options for the browser, whose answer goes to `add`. */
  begin(options?: CallOptions): Promise<Reply<'beginPasskey'>> {
    return this.http.json('post', '/api/passkeys/options', { ...options });
  }

  /** The first brings recovery codes, which are given only now. */
  add(body: Body<'addPasskey'>, options?: CallOptions): Promise<Reply<'addPasskey'>> {
    return this.http.json('post', '/api/passkeys', { ...options, body });
  }

  /** Also ends the caller's other sign-ins. */
  remove(id: string, options?: CallOptions): Promise<Reply<'removePasskey'>> {
    return this.http.json('delete', '/api/passkeys/{id}', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** The old ones stop working. */
  renewRecoveryCodes(options?: CallOptions): Promise<Reply<'renewRecoveryCodes'>> {
    return this.http.json('post', '/api/passkeys/recovery-codes', { ...options });
  }

  /** Who has one, and whether all staff must. */
  team(options?: CallOptions): Promise<Reply<'getTeamPasskeys'>> {
    return this.http.json('get', '/api/team/passkeys', { ...options });
  }

  /** The caller must have one to require them. */
  require(body: Body<'requirePasskeys'>, options?: CallOptions): Promise<Reply<'requirePasskeys'>> {
    return this.http.json('put', '/api/team/passkeys', { ...options, body });
  }

  /** Removes all of a helper's, and signs her out. */
  clear(userId: string, options?: CallOptions): Promise<Reply<'clearPasskeys'>> {
    return this.http.json('delete', '/api/team/passkeys/{id}', {
      ...options,
      path: { id: userId },
      repeatable: true,
    });
  }
}
