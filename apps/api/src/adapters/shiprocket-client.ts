import { msg } from '@pallu/messages';
import type { z } from 'zod';
import type { Config } from '../config';
import { CourierRefusal, CourierSilence, type SignInGuard } from '../modules/shipping';
import { isOutageStatus } from '../platform/errors';
import { failureSchema, tokenSchema } from './shiprocket-wire';

const TIMEOUT = 15_000;

const SIGN_IN_REFUSED = msg(
  'Shiprocket refused the shop’s sign-in. Check the email and password of its API user, then choose "Sign in again" on Today.',
);

const FORBIDDEN = msg(
  'Shiprocket does not allow its API user to do this. On its website, tick all modules for that user, and check its allowed IP addresses.',
);

/** What a 500 says when it has no reason to give. */
const NO_REASON = /^$|server error|went wrong|try again|time.?out/i;

interface Answer {
  status: number;
  body: unknown;
}

export type Call = <Schema extends z.ZodType>(
  path: string,
  body: object | undefined,
  schema: Schema,
) => Promise<z.output<Schema>>;

function silence(): CourierSilence {
  return new CourierSilence(
    msg('Shiprocket did not answer. Nothing is lost; please try again in a few minutes.'),
  );
}

/** In the seller's words, where the cause is one that the seller can mend. */
function failureIn({ status, body }: Answer): CourierRefusal | CourierSilence {
  const { data } = failureSchema.safeParse(body);
  const said =
    [data?.errors, data?.response?.data.awb_assign_error, data?.message].find(Boolean) ?? '';
  if (status === 500 && NO_REASON.test(said)) return silence();
  if (status === 403) return new CourierRefusal('sign_in', FORBIDDEN);
  if (data?.status_code === '350' || /insufficient|recharge/i.test(said))
    return new CourierRefusal(
      'wallet',
      msg('Your Shiprocket wallet is too low. Recharge it, then book again.'),
    );
  if (/wrong pickup location/i.test(said))
    return new CourierRefusal(
      'pickup_address',
      msg('Shiprocket does not know your pickup address. Check it under Settings, in Parcels.'),
    );
  return new CourierRefusal(
    status === 500 ? 'fault' : 'refused',
    said
      ? msg('Shiprocket said: {reason}', { reason: said })
      : msg('Shiprocket refused, and gave no reason.'),
  );
}

/** Signs in once, and again when the token has run out. Many failures come with HTTP 200, so only a body that fits its schema is a success. */
export function shiprocketClient(
  { apiUrl, email, password }: NonNullable<Config['shiprocket']>,
  guard: SignInGuard,
): Call {
  let token: Promise<string> | undefined;

  async function send(path: string, body?: object, bearer?: string): Promise<Answer> {
    try {
      const response = await fetch(`${apiUrl}/v1/external${path}`, {
        method: body ? 'POST' : 'GET',
        headers: {
          'content-type': 'application/json',
          ...(bearer && { authorization: `Bearer ${bearer}` }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT),
      });
      const { status } = response;
      // A lasting fault comes as a 500 too, but says nothing of the password.
      if (isOutageStatus(status) && !(status === 500 && bearer)) throw silence();
      return { status, body: JSON.parse((await response.text()) || '{}') };
    } catch {
      throw silence();
    }
  }

  async function signIn(): Promise<string> {
    if (await guard.wasRefused()) throw new CourierRefusal('sign_in', SIGN_IN_REFUSED);
    const { data } = tokenSchema.safeParse((await send('/auth/login', { email, password })).body);
    if (data) return data.token;
    await guard.refuse();
    throw new CourierRefusal('sign_in', SIGN_IN_REFUSED);
  }

  /** Calls that find one token stale share the next sign-in. */
  function tokenAfter(stale?: Promise<string>): Promise<string> {
    if (token && token !== stale) return token;
    token = signIn();
    token.catch(() => (token = undefined));
    return token;
  }

  return async (path, body, schema) => {
    const used = tokenAfter();
    let answer = await send(path, body, await used);
    if (answer.status === 401) answer = await send(path, body, await tokenAfter(used));
    const parsed = schema.safeParse(answer.body);
    if (answer.status < 300 && parsed.success) return parsed.data;
    throw failureIn(answer);
  };
}
