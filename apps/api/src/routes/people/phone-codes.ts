import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { presentUser, userReplySchema } from '../../modules/people/accounts';
import {
  operation,
  phoneSchema,
  refuseIfPasskeyNeeded,
  requiredText,
  signedIn,
  tokenSchema,
  type Api,
  type RateLimit,
} from '../../platform/http';
import { toE164 } from '../../platform/phones';
import { accountForCode, askForCode, provePhone } from '../../workflows/people/sign-in-by-code';
import { signIn } from './sign-in';

// Each code costs the seller money, so this is tighter than other limits by IP.
const CODES_PER_IP: RateLimit = { name: 'phone-codes', max: 40, window: HOUR };
const ANSWERS_PER_IP: RateLimit = { name: 'phone-answers', max: 300, window: HOUR };

const answer = {
  body: z.object({
    challenge: tokenSchema,
    code: requiredText(20).overwrite((typed) => typed.replace(/\s/g, '')),
  }),
  response: { 200: userReplySchema },
};

export function phoneCodeRoutes(app: Api, shop: Shop): void {
  const { limiter } = shop;

  app.post(
    '/api/auth/request-code',
    operation('public', 'requestCode', 'Sends a code on WhatsApp, with which to prove a phone', {
      body: z.object({ phone: phoneSchema }),
      response: {
        200: z.object({
          challenge: z.string().describe('Goes back with the code'),
          sent: z.boolean().describe('If not, `message` says how to ask for it from the phone'),
          message: z.string(),
        }),
      },
    }),
    async ({ body: { phone }, network }) => {
      await limiter.count(CODES_PER_IP, network);
      return askForCode(shop, toE164(phone) ?? phone);
    },
  );

  app.post(
    '/api/auth/verify-code',
    operation(
      'public',
      'signInWithCode',
      "Signs in to the phone's account, making one if there is none",
      {
        ...answer,
        body: answer.body.extend({
          newAccount: z
            .boolean()
            .optional()
            .describe(
              'Without it, the answer is 409 `has_account` where an account has this phone but has not proven it. The code then stays good, for this or for `provePhone`',
            ),
        }),
      },
    ),
    async ({ body, network }, reply) => {
      await limiter.count(ANSWERS_PER_IP, network);
      const user = await accountForCode(shop, body);
      await signIn(shop, reply, user.id);
      return { user: presentUser(user) };
    },
  );

  app.post(
    '/api/users/prove-phone',
    operation('user', 'provePhone', "Makes a proven phone the signed-in account's", answer),
    async (request) => {
      refuseIfPasskeyNeeded(signedIn(request));
      await limiter.count(ANSWERS_PER_IP, request.network);
      return { user: presentUser(await provePhone(shop, signedIn(request).userId, request.body)) };
    },
  );
}
