import type { Body, Reply } from '../contract';
import type { Message, NewAddress, SavedAddress } from '../generated/models';
import type { CallOptions } from '../options';
import { Resource } from '../transport';

/** The signed-in user's own account. */
export class Account extends Resource {
  /** Sets the user's name and phone number. */
  updateProfile(
    body: Body<'updateProfile'>,
    options?: CallOptions,
  ): Promise<Reply<'updateProfile'>> {
    return this.http.json('patch', '/api/users/profile', { ...options, body });
  }

  /** Makes a phone the account's, with the code from `auth.requestCode`. */
  provePhone(body: Body<'provePhone'>, options?: CallOptions): Promise<Reply<'provePhone'>> {
    return this.http.json('post', '/api/users/prove-phone', { ...options, body });
  }

  /** Changes the password and ends other sign-ins. */
  changePassword(body: Body<'changePassword'>, options?: CallOptions): Promise<Message> {
    return this.http.json('patch', '/api/users/change-password', { ...options, body });
  }

  /** Gives an email and a password to an account that was made by a code. */
  addEmail(body: Body<'addEmail'>, options?: CallOptions): Promise<Reply<'addEmail'>> {
    return this.http.json('post', '/api/users/add-email', { ...options, body });
  }

  /** Deletes the account. Its orders and invoices stay with the shop. */
  delete(options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/users/delete', { ...options });
  }
}

/** The user's address book. Every call returns the whole book, the default first. */
export class Addresses extends Resource {
  /** The saved addresses. */
  list(options?: CallOptions): Promise<SavedAddress[]> {
    return this.http.json('get', '/api/users/addresses', { ...options });
  }

  /** Adds an address. */
  add(body: NewAddress, options?: CallOptions): Promise<SavedAddress[]> {
    return this.http.json('post', '/api/users/addresses', { ...options, body });
  }

  /** Replaces an address. */
  update(id: string, body: NewAddress, options?: CallOptions): Promise<SavedAddress[]> {
    return this.http.json('put', '/api/users/addresses/{id}', { ...options, path: { id }, body });
  }

  /** Removes an address. */
  delete(id: string, options?: CallOptions): Promise<SavedAddress[]> {
    return this.http.json('delete', '/api/users/addresses/{id}', { ...options, path: { id } });
  }
}
