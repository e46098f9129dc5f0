import * as oidc from 'openid-client';
import { afterAll, expect, it } from 'vitest';
import { startOidcProvider } from './provider';

const provider = await startOidcProvider();
afterAll(() => provider.close());

async function beginSignIn({
  secret = provider.env.OIDC_CLIENT_SECRET,
  auth = oidc.ClientSecretPost,
} = {}) {
  const client = await oidc.discovery(
    new URL(provider.url),
    provider.env.OIDC_CLIENT_ID,
    {},
    auth(secret),
    {
      execute: [oidc.allowInsecureRequests, oidc.enableNonRepudiationChecks],
    },
  );
  const verifier = oidc.randomPKCECodeVerifier();
  const url = oidc.buildAuthorizationUrl(client, {
    redirect_uri: 'http://localhost/callback',
    scope: 'openid email',
    state: 'state',
    nonce: 'nonce',
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  const finish = (callback, pkceCodeVerifier = verifier) =>
    oidc.authorizationCodeGrant(client, new URL(callback), {
      pkceCodeVerifier,
      expectedState: 'state',
      expectedNonce: 'nonce',
    });
  return { url, finish };
}

const email = 'shopper@example.com';

it.each([
  [oidc.ClientSecretPost, true],
  [oidc.ClientSecretBasic, false],
])('gives a signed identity for a code, once (%#)', async (auth, verified) => {
  const { url, finish } = await beginSignIn({ auth });
  expect(await (await fetch(url)).text()).toContain('<label for="email">');
  const callback = await provider.signIn(url, { email, name: 'Demo Shopper', verified });

  const tokens = await finish(callback);
  expect(tokens.claims()).toMatchObject({ email, name: 'Demo Shopper', email_verified: verified });
  await expect(finish(callback)).rejects.toMatchObject({ error: 'invalid_grant' });
});

it('refuses a wrong PKCE verifier', async () => {
  const { url, finish } = await beginSignIn();
  const callback = await provider.signIn(url, { email });
  await expect(finish(callback, 'x'.repeat(43))).rejects.toMatchObject({ error: 'invalid_grant' });
});

it('refuses a wrong client secret', async () => {
  const { url, finish } = await beginSignIn({ secret: 'wrong' });
  const callback = await provider.signIn(url, { email });
  await expect(finish(callback)).rejects.toMatchObject({ error: 'invalid_client' });
});

it('returns access_denied after Cancel', async () => {
  const { url, finish } = await beginSignIn();
  const callback = await provider.signIn(url, { email, cancel: true });
  await expect(finish(callback)).rejects.toMatchObject({ error: 'access_denied' });
});

it('names what a request lacks', async () => {
  const { url } = await beginSignIn();
  url.searchParams.delete('code_challenge');
  await expect(provider.signIn(url, { email })).rejects.toThrow('Missing or wrong: code_challenge');
});
