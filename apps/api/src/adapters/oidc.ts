import * as openid from 'openid-client';
import type { Config } from '../config';
import type { IdentityProvider } from '../modules/people/accounts';

const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]']);

export function oidcProvider(settings: NonNullable<Config['oidc']>): IdentityProvider {
  const issuer = new URL(settings.issuer);
  const isGoogle = issuer.hostname === 'accounts.google.com' || settings.name === 'Google';
  let discovered: openid.Configuration | undefined;

  async function provider(): Promise<openid.Configuration> {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- marked so only to draw the eye
    const execute = LOOPBACK.has(issuer.hostname) ? [openid.allowInsecureRequests] : [];
    const { clientId, clientSecret } = settings;
    discovered ??= await openid.discovery(issuer, clientId, clientSecret, undefined, {
      execute,
      timeout: 10,
    });
    return discovered;
  }

  return {
    name: settings.name,

    async authorisationUrl(redirectUri, { state, nonce, verifier }) {
      return openid.buildAuthorizationUrl(await provider(), {
        redirect_uri: redirectUri,
        scope: 'openid email profile',
        state,
        nonce,
        code_challenge: await openid.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }).href;
    },

    async identify(callbackUrl, { state, nonce, verifier }) {
      const tokens = await openid.authorizationCodeGrant(await provider(), callbackUrl, {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      });
      const claims = tokens.claims();
      if (typeof claims?.email !== 'string' || claims.email_verified !== true) {
        throw new Error('The provider did not vouch for an email address.');
      }
      const email = claims.email.toLowerCase();
      // Google checks another provider's email once, and goes on calling it verified after it has changed hands.
      const ownsEmail = !isGoogle || email.endsWith('@gmail.com') || Boolean(claims.hd);
      return { issuer: claims.iss, subject: claims.sub, email, ownsEmail };
    },
  };
}
