import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  accountOfIdentity,
  reclaimAccount,
  type IdentityProvider,
  type SignInAttempt,
} from '../../modules/people/accounts';
import { messageOf, notFound } from '../../platform/errors';
import { clearCookie, operation, readCookie, setCookie, type Api } from '../../platform/http';
import { newToken, sha256 } from '../../platform/ids';
import { mailOf, signIn, sourceOf } from './sign-in';

const CALLBACK_PATH = '/api/auth/sso/callback';

/** All three come from one secret, which only the browser's cookie holds. */
function attemptOf(secret: string): SignInAttempt {
  return {
    state: sha256(`state ${secret}`),
    nonce: sha256(`nonce ${secret}`),
    verifier: sha256(`verifier ${secret}`),
  };
}

export function ssoRoutes(app: Api, shop: Shop): void {
  const { db, config, log } = shop;
  const landing = `${config.shopUrl}/login/sso-callback`;

  function provider(): IdentityProvider {
    if (!shop.identityProvider) throw notFound(msg('This shop has no sign-in provider.'));
    return shop.identityProvider;
  }

  function failed(error: unknown): string {
    log.warn({ reason: messageOf(error) }, 'A sign-in through the provider failed');
    return `${landing}?error=failed`;
  }

  app.get(
    '/api/auth/sso',
    operation('public', 'beginSso', 'Sends the browser to the OpenID Connect provider', {
      response: { 302: z.null() },
    }),
    async (_request, reply) => {
      const secret = newToken();
      setCookie(reply, config, { name: 'sso', value: secret, lifetime: 10 * MINUTE });
      const url = provider().authorisationUrl(config.apiUrl + CALLBACK_PATH, attemptOf(secret));
      return reply.redirect(await url.catch(failed));
    },
  );

  app.get(
    CALLBACK_PATH,
    operation(
      'public',
      'finishSso',
      'Where the provider returns; leads on to /login/sso-callback',
      {
        response: { 302: z.null() },
      },
    ),
    async (request, reply) => {
      const identityProvider = provider();
      const secret = readCookie(request.headers, 'sso', config);
      clearCookie(reply, config, 'sso');
      try {
        if (!secret) throw new Error('This browser did not begin the sign-in.');
        const callbackUrl = new URL(request.url, config.apiUrl);
        const identity = await identityProvider.identify(callbackUrl, attemptOf(secret));
        const user = await db.transact((tx) => accountOfIdentity(tx, identity));
        if (typeof user === 'string') return await reply.redirect(`${landing}?error=${user}`);
        if (identity.ownsEmail && identity.email === user.email)
          await reclaimAccount(db, user, mailOf(shop), sourceOf(shop, request));
        await signIn(shop, reply, user.id);
        return await reply.redirect(landing);
      } catch (error) {
        return reply.redirect(failed(error));
      }
    },
  );
}
