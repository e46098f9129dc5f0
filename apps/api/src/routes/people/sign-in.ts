import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../context';
import {
  rememberSource,
  SESSION_LIFETIME,
  SOURCE_LIFETIME,
  startSession,
  type MailEvent,
  type Source,
} from '../../modules/people/accounts';
import { callerOf, readCookie, setCookie } from '../../platform/http';
import { newToken } from '../../platform/ids';
import { recordEvent } from '../../workflows/messages/record-event';

export function sourceOf(
  { config }: Shop,
  { network, headers }: Pick<FastifyRequest, 'network' | 'headers'>,
): Source {
  return { network, device: readCookie(headers, 'device', config) || undefined };
}

export function mailOf(shop: Shop): MailEvent | undefined {
  return shop.mailer && ((tx, event) => recordEvent(shop, tx, event));
}

/** Notes that the account is used from here, and marks the browser so that it is known again. */
export async function rememberCaller(
  shop: Shop,
  reply: FastifyReply,
  userId: string,
): Promise<void> {
  const { config, db } = shop;
  const { headers } = reply.request;
  const source = sourceOf(shop, reply.request);
  // A script may keep only one cookie, which must stay its sign-in.
  const hasSession =
    reply.hasHeader('set-cookie') || readCookie(headers, 'session', config) !== undefined;
  if (callerOf(headers, config) !== 'script' || !hasSession) {
    source.device ??= newToken();
    setCookie(reply, config, { name: 'device', value: source.device, lifetime: SOURCE_LIFETIME });
  }
  await db.transact((tx) => rememberSource(tx, userId, source));
}

export async function handOverSession(
  shop: Shop,
  reply: FastifyReply,
  userId: string,
  token: string,
): Promise<void> {
  setCookie(reply, shop.config, { name: 'session', value: token, lifetime: SESSION_LIFETIME });
  await rememberCaller(shop, reply, userId);
}

export async function signIn(shop: Shop, reply: FastifyReply, userId: string): Promise<void> {
  const token = await shop.db.transact((tx) => startSession(tx, userId));
  await handOverSession(shop, reply, userId, token);
}
