import { msg, type Phrase, say, t } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { requireMailer } from '../../modules/messages';
import {
  beginEmailVerification,
  beginPasswordReset,
  findUserByEmail,
  getUser,
  newPasswordSchema,
  RESET_LINK_LIFETIME,
  resetPassword,
  type EmailProof,
  verifyEmail,
} from '../../modules/people/accounts';
import {
  emailSchema,
  messageSchema,
  operation,
  requiredText,
  signedIn,
  tokenSchema,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { recordEvent } from '../../workflows/messages/record-event';
import { sourceOf } from './sign-in';

const CONFIRMATIONS_PER_ACCOUNT: RateLimit = { name: 'confirmation', max: 5, window: HOUR };
const OTPS_FROM_ONE_IP: RateLimit = { name: 'otp-mail', max: 5, window: HOUR };
// For as long as this holds more mail back, the links that were sent still work.
const OTPS_FROM_ANYWHERE: RateLimit = {
  name: 'otp-anywhere',
  max: 10,
  window: RESET_LINK_LIFETIME,
};
const OTP_CALLS_PER_IP: RateLimit = { name: 'otp', max: 200, window: HOUR };

const CONFIRMED: Record<EmailProof, Phrase> = {
  confirmed: msg('Your email is confirmed.'),
  'password-set': msg('Your email is confirmed, and this is now your password.'),
};

const response = { 200: messageSchema };

export function recoveryRoutes(app: Api, shop: Shop): void {
  const { db, limiter } = shop;

  for (const prefix of ['/api', '']) {
    const hide = prefix === '';

    app.post(
      `${prefix}/auth/request-otp`,
      operation('public', 'requestOtp', 'Mails a code to reset a password. Also without /api', {
        hide,
        body: z.object({ email: emailSchema }),
        response,
      }),
      async ({ body: { email }, network }) => {
        requireMailer(shop.mailer);
        await limiter.count(OTP_CALLS_PER_IP, network);
        await limiter.count(OTPS_FROM_ONE_IP, `${email} ${network}`);
        if (await limiter.tryCount(OTPS_FROM_ANYWHERE, email))
          return {
            message: t(
              'If this email has an account, we have just sent it several OTPs. Use the link in the newest.',
            ),
          };
        await db.transact(async (tx) => {
          const user = await findUserByEmail(tx, email);
          if (user) await recordEvent(shop, tx, await beginPasswordReset(tx, user, network));
        });
        return { message: t('If this email has an account, an OTP is on its way.') };
      },
    );

    app.post(
      `${prefix}/auth/verify-otp`,
      operation('public', 'verifyOtp', 'Sets a new password with the code. Also without /api', {
        hide,
        body: z.object({
          email: emailSchema,
          otp: requiredText(64).describe("The code, or the token of the mail's link"),
          password: newPasswordSchema,
        }),
        response,
      }),
      async (request) => {
        await limiter.count(OTP_CALLS_PER_IP, request.network);
        await resetPassword(db, request.body, sourceOf(shop, request));
        return { message: t('Your password has been reset. Please sign in.') };
      },
    );
  }

  app.post(
    '/api/auth/send-verification',
    operation('user', 'sendVerification', 'Mails a new link to confirm the email', { response }),
    async (request) => {
      requireMailer(shop.mailer);
      const user = await getUser(db, signedIn(request).userId);
      await limiter.count(CONFIRMATIONS_PER_ACCOUNT, user.email);
      await db.transact(async (tx) => {
        await recordEvent(shop, tx, await beginEmailVerification(tx, user));
      });
      return { message: t('We have sent a link to {email}.', { email: user.email }) };
    },
  );

  app.post(
    '/api/auth/verify-email',
    operation('optional', 'verifyEmail', "Confirms an email with its link's token", {
      body: z.object({
        token: tokenSchema,
        password: newPasswordSchema
          .optional()
          .describe(
            "The account's password from now on. Without it, the answer is 409 `password_needed` unless the caller registered the account or is signed in to it",
          ),
      }),
      response,
    }),
    async (request) => {
      const opening = {
        ...request.body,
        signedInAs: request.visitor?.userId,
        source: sourceOf(shop, request),
      };
      return { message: say(CONFIRMED[await verifyEmail(db, opening)]) };
    },
  );
}
