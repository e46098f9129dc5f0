/** What ties a provider's answer to the browser that asked. */
export interface SignInAttempt {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  issuer: string;
  /** The provider's id for the person, which outlasts any email. */
  subject: string;
  email: string;
  /** Whether the provider knows that the person has that email today. */
  ownsEmail: boolean;
}

export interface IdentityProvider {
  name: string;
  authorisationUrl(redirectUri: string, attempt: SignInAttempt): Promise<string>;
  identify(callbackUrl: URL, attempt: SignInAttempt): Promise<Identity>;
}
