/** What ties a provider's answer to the browser that asked. */
export interface SignInAttempt {
  state: string;
  nonce: string;
  verifier: string;
}

export interface IdentityProvider {
  name: string;
  authorisationUrl(redirectUri: string, attempt: SignInAttempt): Promise<string>;
  /** Throws unless the provider vouches for an email. */
  verifiedEmail(callbackUrl: URL, attempt: SignInAttempt): Promise<string>;
}
