import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  beginEmailVerification,
  beginPasswordReset,
  findUserByEmail,
  getUser,
  newPasswordSchema,
  resetPassword,
  verifyEmail,
} from '../../modules/people/accounts';
import { queueMail, requireMailer } from '../../modules/people/notices';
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

const MAILS_PER_ACCOUNT: RateLimit = { name: 'account-mail', max: 5, window: HOUR };
const OTP_CALLS_PER_IP: RateLimit = { name: 'otp', max: 200, window: HOUR };

const response = { 200: messageSchema };

export function recoveryRoutes(app: Api, { db, config, limiter, mailer }: Shop): void {
  for (const prefix of ['/api', '']) {
    const hide = prefix === '';

    app.post(
      `${prefix}/auth/request-otp`,
      operation('public', 'requestOtp', 'Mails a code to reset a password. Also without /api', {
        hide,
        body: z.object({ email: emailSchema }),
        response,
      }),
      async ({ body: { email }, ip }) => {
        requireMailer(mailer);
        await limiter.count(OTP_CALLS_PER_IP, ip);
        await limiter.count(MAILS_PER_ACCOUNT, email);
        await db.transact(async (tx) => {
          const user = await findUserByEmail(tx, email);
          if (user) await queueMail(tx, mailer, await beginPasswordReset(tx, user));
        });
        return { message: 'If this email has an account, an OTP is on its way.' };
      },
    );

    app.post(
      `${prefix}/auth/verify-otp`,
      operation('public', 'verifyOtp', 'Sets a new password with the code. Also without /api', {
        hide,
        body: z.object({ email: emailSchema, otp: requiredText(12), password: newPasswordSchema }),
        response,
      }),
      async ({ body, ip }) => {
        await limiter.count(OTP_CALLS_PER_IP, ip);
        await resetPassword(db, body);
        return { message: 'Your password has been reset. Please sign in.' };
      },
    );
  }

  app.post(
    '/api/auth/send-verification',
    operation('user', 'sendVerification', 'Mails a new link to confirm the address', { response }),
    async (request) => {
      requireMailer(mailer);
      const user = await getUser(db, signedIn(request).userId);
      await limiter.count(MAILS_PER_ACCOUNT, user.email);
      await db.transact(async (tx) => {
        await queueMail(tx, mailer, await beginEmailVerification(tx, user, config.shopUrl));
      });
      return { message: `We have sent a link to ${user.email}.` };
    },
  );

  app.post(
    '/api/auth/verify-email',
    operation('public', 'verifyEmail', "Confirms an address with its link's token", {
      body: z.object({ token: tokenSchema }),
      response,
    }),
    async ({ body }) => {
      await db.transact((tx) => verifyEmail(tx, body.token));
      return { message: 'Your email is confirmed.' };
    },
  );
}
