import { createHash, randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT, type GenerateKeyPairResult } from 'jose';
import { z } from 'zod';
import {
  basicCredentials,
  createApp,
  listen,
  type RunningServer,
  type ServerOptions,
} from '../server';
import { addSignInPage, CLIENT, type Grant } from './sign-in';

const KEY = { alg: 'RS256', kid: 'sandbox' };

const tokenRequest = z.object({
  grant_type: z.literal('authorization_code'),
  code: z.string(),
  redirect_uri: z.string(),
  code_verifier: z.string(),
  client_id: z.string().optional(),
  client_secret: z.string().optional(),
});
type TokenRequest = z.infer<typeof tokenRequest>;

interface Person {
  email: string;
  name?: string;
  /** True by default. */
  verified?: boolean;
  /** Whether the token names the email's domain in `hd`, as for Google Workspace. True by default. */
  managed?: boolean;
  /** The person's lasting id; by default it follows from the email. */
  subject?: string;
  /** Presses Cancel instead of Sign in. */
  cancel?: boolean;
}

/** `url` is the issuer. */
export interface OidcProvider extends RunningServer {
  /** The shop's variables for using this server. */
  env: { OIDC_ISSUER: string; OIDC_CLIENT_ID: string; OIDC_CLIENT_SECRET: string };
  /** Submits the sign-in page without a browser; gives the URL that it would return to. */
  signIn(authorisationUrl: string | URL, person: Person): Promise<string>;
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

function isKnownClient(body: TokenRequest, authorization: string | undefined): boolean {
  const { name, password } = basicCredentials(authorization);
  const id = body.client_id ?? decodeURIComponent(name);
  return id === CLIENT.id && (body.client_secret ?? decodeURIComponent(password)) === CLIENT.secret;
}

function idToken(issuer: string, { request, person }: Grant): SignJWT {
  const { email, verified, managed, name, subject } = person;
  return new SignJWT({
    email,
    email_verified: verified,
    hd: managed ? email.split('@')[1] : undefined,
    name: name || undefined,
    nonce: request.nonce,
  })
    .setProtectedHeader(KEY)
    .setIssuer(issuer)
    .setSubject(subject ?? digest(email.toLowerCase()))
    .setAudience(CLIENT.id)
    .setIssuedAt()
    .setExpirationTime('1h');
}

async function signIn(authorisationUrl: string | URL, person: Person): Promise<string> {
  const fields = Object.entries({ verified: true, managed: true, ...person });
  const response = await fetch(authorisationUrl, {
    method: 'POST',
    body: new URLSearchParams(
      fields.map(([name, value]): [string, string] => [name, String(value)]),
    ),
    redirect: 'manual',
  });
  const callback = response.headers.get('location');
  if (!callback) throw new Error(/Missing or wrong[^<]*/.exec(await response.text())?.[0]);
  return callback;
}

/** An OpenID Connect provider with one client, which must use the code flow with PKCE. */
export async function startOidcProvider({ port }: ServerOptions = {}): Promise<OidcProvider> {
  const grants = new Map<string, Grant>();
  // Making a key takes a moment, and most runs never sign anyone in.
  let keyPair: Promise<GenerateKeyPairResult> | undefined;
  const keys = (): Promise<GenerateKeyPairResult> => (keyPair ??= generateKeyPair(KEY.alg));

  const app = createApp();
  addSignInPage(app, grants);

  app.get('/.well-known/openid-configuration', () => ({
    issuer: app.listeningOrigin,
    authorization_endpoint: `${app.listeningOrigin}/authorize`,
    token_endpoint: `${app.listeningOrigin}/token`,
    jwks_uri: `${app.listeningOrigin}/jwks`,
    response_types_supported: ['code'],
    subject_types_supported: ['public'],
    scopes_supported: ['openid', 'email', 'profile'],
    id_token_signing_alg_values_supported: [KEY.alg],
    token_endpoint_auth_methods_supported: ['client_secret_post', 'client_secret_basic'],
    code_challenge_methods_supported: ['S256'],
  }));

  app.get('/jwks', async () => ({
    keys: [{ ...(await exportJWK((await keys()).publicKey)), ...KEY, use: 'sig' }],
  }));

  app.post('/token', async (request, reply) => {
    const body = tokenRequest.safeParse(request.body).data;
    if (!body) return reply.code(400).send({ error: 'invalid_request' });
    if (!isKnownClient(body, request.headers.authorization)) {
      return reply.code(401).send({ error: 'invalid_client' });
    }
    const grant = grants.get(body.code);
    grants.delete(body.code);
    if (
      grant?.request.redirect_uri !== body.redirect_uri ||
      grant.request.code_challenge !== digest(body.code_verifier)
    ) {
      return reply.code(400).send({ error: 'invalid_grant' });
    }
    return {
      token_type: 'Bearer',
      access_token: randomUUID(),
      expires_in: 3600,
      id_token: await idToken(app.listeningOrigin, grant).sign((await keys()).privateKey),
    };
  });

  const server = await listen(app, port);
  return {
    ...server,
    env: { OIDC_ISSUER: server.url, OIDC_CLIENT_ID: CLIENT.id, OIDC_CLIENT_SECRET: CLIENT.secret },
    signIn,
  };
}
