import type { Body, Reply } from '../contract';
import type { Message } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** Signing in and out, and getting back in. */
export class Auth extends Resource {
  /** Creates an account. It does not sign in. */
  register(body: Body<'register'>, options?: CallOptions): Promise<Reply<'register'>> {
    return this.http.json('post', '/api/auth/register', { ...options, body });
  }

  /** Signs in by email, or by the phone number saved on the account. */
  login(body: Body<'login'>, options?: CallOptions): Promise<Reply<'login'>> {
    return this.http.json('post', '/api/auth/login', { ...options, body });
  }

  /** Sends a code on WhatsApp. Its `challenge` goes back with the code. */
  requestCode(body: Body<'requestCode'>, options?: CallOptions): Promise<Reply<'requestCode'>> {
    return this.http.json('post', '/api/auth/request-code', { ...options, body });
  }

  /** Signs in with that code, making an account for the phone if it has none. */
  verifyCode(
    body: Body<'signInWithCode'>,
    options?: CallOptions,
  ): Promise<Reply<'signInWithCode'>> {
    return this.http.json('post', '/api/auth/verify-code', { ...options, body });
  }

  /** Ends this sign-in. */
  logout(options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/auth/logout', { ...options });
  }

  /** The signed-in user. A guest gets a 401. */
  me(options?: CallOptions): Promise<Reply<'getMe'>> {
    return this.http.json('get', '/api/auth/me', { ...options });
  }

  /** The signed-in user, or null for a guest. */
  session(options?: CallOptions): Promise<Reply<'getSession'>> {
    return this.http.json('get', '/api/auth/session', { ...options });
  }

  /** Creates the first superadmin with the token that the server printed, and signs in. */
  setUpOwner(body: Body<'setUpOwner'>, options?: CallOptions): Promise<Reply<'setUpOwner'>> {
    return this.http.json('post', '/api/auth/setup', { ...options, body });
  }

  /** Mails a code with which to reset a password. */
  requestOtp(body: Body<'requestOtp'>, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/auth/request-otp', { ...options, body });
  }

  /** Sets a new password with the mailed code, and ends every sign-in. */
  verifyOtp(body: Body<'verifyOtp'>, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/auth/verify-otp', { ...options, body });
  }

  /** Mails a new link to confirm the user's email. */
  sendVerification(options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/auth/send-verification', { ...options });
  }

  /**
   * Confirms an email with the token from that link. Give the `password` to keep, unless this
   * client registered the account or is signed in to it: otherwise it fails with `password_needed`.
   */
  verifyEmail(
    token: string,
    { password, ...options }: CallOptions & { password?: string } = {},
  ): Promise<Message> {
    return this.http.json('post', '/api/auth/verify-email', {
      ...options,
      body: { token, password },
    });
  }

  /** Where to send a browser to sign in through the shop's OpenID Connect provider. */
  ssoUrl(): string {
    return this.http.url('/api/auth/sso');
  }
}
