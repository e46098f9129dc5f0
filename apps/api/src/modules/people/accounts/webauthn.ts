import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type * as WebAuthn from '@simplewebauthn/server';
import type { Database } from '../../../platform/db';
import { ShopError } from '../../../platform/errors';
import type { Visitor } from '../../../platform/http';
import { listPasskeys, type NewPasskey } from './passkeys';
import { spendToken, storeSecret } from './secrets';
import type { PasskeyRow } from './tables';
import { getUser } from './users';

export const CHALLENGE_LIFETIME = 5 * MINUTE;

/** A passkey is made for the back office's own host, so the storefront cannot ask for one. */
interface Site {
  db: Database;
  config: { adminUrl: string };
}

/** It is large, and many shops never need it. */
function library(): Promise<typeof WebAuthn> {
  return import('@simplewebauthn/server');
}

export function passkeyHostOf({ config }: Site): string {
  return new URL(config.adminUrl).hostname;
}

export function passkeyRefused(): ShopError {
  return new ShopError(400, 'passkey_refused', msg('That passkey did not work. Please try again.'));
}

/** One for a new passkey belongs to the sign-in that asked for it. */
function keepChallenge({ db }: Site, challenge: string, sessionId = ''): Promise<void> {
  return db.transact((tx) =>
    storeSecret(tx, {
      purpose: 'passkey-challenge',
      userId: null,
      secret: `${sessionId} ${challenge}`,
      lifetime: CHALLENGE_LIFETIME,
    }),
  );
}

/** Runs one of the library's checks, which throw at whatever is wrong with an answer, and spends its challenge. */
async function check<Result extends { verified: boolean }>(
  site: Site,
  verify: (expected: {
    expectedOrigin: string;
    expectedRPID: string;
    expectedChallenge: (challenge: string) => boolean;
  }) => Promise<Result>,
  sessionId = '',
): Promise<Result & { verified: true }> {
  let secret = '';
  const result = await verify({
    expectedOrigin: site.config.adminUrl,
    expectedRPID: passkeyHostOf(site),
    expectedChallenge(challenge) {
      secret = `${sessionId} ${challenge}`;
      return true;
    },
  }).catch(() => undefined);
  const isRight =
    result?.verified &&
    (await site.db.transact((tx) => spendToken(tx, 'passkey-challenge', secret)));
  if (!isRight) throw passkeyRefused();
  return result as Result & { verified: true };
}

export async function askForNewPasskey(
  site: Site,
  { userId, sessionId }: Visitor,
  shopName: string,
): Promise<object> {
  const { name, email, phone } = await getUser(site.db, userId);
  const { generateRegistrationOptions } = await library();
  const options = await generateRegistrationOptions({
    rpName: shopName,
    rpID: passkeyHostOf(site),
    userID: new TextEncoder().encode(userId),
    userName: email || (phone ?? name),
    userDisplayName: name,
    timeout: CHALLENGE_LIFETIME,
    excludeCredentials: (await listPasskeys(site.db, userId)).map((each) => ({
      id: each.credentialId,
    })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
  await keepChallenge(site, options.challenge, sessionId);
  return options;
}

export async function readNewPasskey(
  site: Site,
  { userId, sessionId }: Visitor,
  answer: object,
): Promise<Omit<NewPasskey, 'name'>> {
  const response = answer as WebAuthn.RegistrationResponseJSON;
  const { verifyRegistrationResponse } = await library();
  const { decodeAttestationObject, isoBase64URL } = await import('@simplewebauthn/server/helpers');
  const { registrationInfo } = await check(
    site,
    async (expected) => {
      const made = decodeAttestationObject(
        isoBase64URL.toBuffer(response.response.attestationObject),
      );
      // No certificate was asked for, and checking one would fetch the addresses that it names.
      if (!['none', 'packed'].includes(made.get('fmt')) || made.get('attStmt').get('x5c'))
        throw passkeyRefused();
      return verifyRegistrationResponse({ ...expected, response });
    },
    sessionId,
  );
  const { id, publicKey, counter } = registrationInfo.credential;
  if (id !== response.id) throw passkeyRefused();
  return {
    userId,
    credentialId: id,
    publicKey: isoBase64URL.fromBuffer(publicKey),
    counter,
    host: passkeyHostOf(site),
  };
}

/** It names no account: the device offers those that it has. */
export async function askForPasskey(site: Site): Promise<object> {
  const { generateAuthenticationOptions } = await library();
  const options = await generateAuthenticationOptions({
    rpID: passkeyHostOf(site),
    timeout: CHALLENGE_LIFETIME,
    userVerification: 'required',
  });
  await keepChallenge(site, options.challenge);
  return options;
}

/** The passkey that signed an answer, with its new count. */
export async function readPasskey(site: Site, answer: { id: string }): Promise<PasskeyRow> {
  const passkey = await site.db
    .selectFrom('passkeys')
    .selectAll()
    .where('credentialId', '=', answer.id)
    .executeTakeFirst();
  if (!passkey)
    throw new ShopError(
      400,
      'passkey_refused',
      msg('The shop does not know this passkey. Try another, or sign in with your password.'),
    );
  const { verifyAuthenticationResponse } = await library();
  const publicKey = new Uint8Array(Buffer.from(passkey.publicKey, 'base64url'));
  const { authenticationInfo } = await check(site, (expected) =>
    verifyAuthenticationResponse({
      ...expected,
      response: answer as WebAuthn.AuthenticationResponseJSON,
      credential: { id: passkey.credentialId, publicKey, counter: passkey.counter },
    }),
  );
  return { ...passkey, counter: authenticationInfo.newCounter };
}
